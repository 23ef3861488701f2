import type { Plane } from "../board/board.js";
import type { Choices } from "./choices.js";
import type { Hand } from "./hand.js";

/** What the mouse and the keys do on a genre's board. */
export interface Gestures {
  /** The planes of the answer that it draws. A genre with any other takes no moves. */
  readonly planes: readonly Plane[];
  /** @internal By the name of a plane, what they can put on it. */
  readonly choices?: Readonly<Record<string, Choices>>;
  /** @internal */
  stroke(hand: Hand): void;
  /** @internal */
  key?(this: void, hand: Hand, key: string): void;
}

/** Tries some gestures in turn, until one has done something. */
export function firstGesture(...list: Gestures[]): Gestures {
  return {
    planes: list.flatMap(({ planes }) => planes),
    choices: Object.fromEntries(list.flatMap(({ choices = {} }) => Object.entries(choices))),
    key: list.find(({ key }) => key)?.key,
    stroke(hand) {
      for (let i = 0; i < list.length && !hand.isSpent; i++) list[i].stroke(hand);
    },
  };
}

/** Gestures that only one button has. */
export function withButton(button: "left" | "right", gestures: Gestures): Gestures {
  return { ...gestures, stroke: (hand) => void (hand.isRight === (button === "right") && gestures.stroke(hand)) };
}
