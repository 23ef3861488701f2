// Reads a list of moves, and plays it.
import { PuzzleFormatError, quote } from "../board/errors.js";
import type { Scene } from "../engine/scene.js";
import type { Gestures } from "./gestures.js";
import { Hand } from "./hand.js";
import { Words } from "./words.js";

/** A drag takes time by its length, so it may go only this far off the board, in half cells. */
const FARTHEST = 1000;

const BUTTON = /^(left|right)(?:x([1-9]\d?))?$/;
const COORDINATE = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)$/;
const KEY = /^(?:\d+|[a-z -]|up|down|left|right|shift|enter|BS)$/;
const EDITS = /^(?:editmode|setconfig|newboard|clear)$/;

function readPoints(hand: Hand, words: Words): number[] {
  const { cols, rows } = hand.scene;
  const points: number[] = [];
  while (words.hasMore) {
    let value = words.takeWhole();
    if (value < 0) {
      const word = words.take();
      value = COORDINATE.test(word) ? +word : hand.refuse(`${quote(word)} is no coordinate`);
    }
    if (value < -FARTHEST || value > 2 * (points.length & 1 ? rows : cols) + FARTHEST)
      hand.refuse(`${value} is far off the board, which goes from 0,0 to ${2 * cols},${2 * rows}`);
    points.push(value);
  }
  if (points.length === 0 || points.length & 1) hand.refuse("each point needs an x and a y");
  return points;
}

function press(hand: Hand, gestures: Gestures, words: Words, isRight: boolean, repeats: number): void {
  hand.isRight = isRight;
  hand.points = readPoints(hand, words);
  while (repeats-- > 0) {
    hand.isSpent = false;
    gestures.stroke(hand);
  }
}

function mouse(hand: Hand, gestures: Gestures, words: Words): void {
  const word = words.hasMore ? words.take() : "";
  const button = BUTTON.exec(word);
  if (!button) hand.refuse(`the button must be left or right, or leftx2 for two clicks, not ${quote(word)}`);
  press(hand, gestures, words, button[1] === "right", +(button[2] ?? 1));
}

function keys(hand: Hand, gestures: Gestures, words: Words): void {
  if (!words.hasMore) hand.refuse("it names no key");
  hand.cursor.isShown = true;
  while (words.hasMore) {
    const key = words.take();
    if (!KEY.test(key)) hand.refuse(`the key ${quote(key)} is not supported`);
    gestures.key?.(hand, key);
  }
}

function cursor(hand: Hand, words: Words): void {
  const [x, y, ...more] = readPoints(hand, words);
  if (more.length > 0 || x % 1 || y % 1) hand.refuse("the cursor takes one x and one y, as whole numbers");
  Object.assign(hand.cursor, { x, y, slot: -1 });
}

function act(hand: Hand, gestures: Gestures, words: Words): void {
  if (words.skip("mouse,left,")) return press(hand, gestures, words, false, 1);
  if (words.skip("mouse,right,")) return press(hand, gestures, words, true, 1);
  const name = words.take();
  if (name === "key") keys(hand, gestures, words);
  else if (name === "mouse") mouse(hand, gestures, words);
  else if (name === "cursor") cursor(hand, words);
  else if (EDITS.test(name)) hand.refuse(`${name} could change the clues or the rules`);
  else if (name.trim() || words.hasMore)
    hand.refuse(`${quote(name)} is not supported; a move starts with mouse, key or cursor`);
}

/** Plays moves on the scene's own marks. No clue is touched. */
export function playMoves(scene: Scene, { id, gestures }: { id: string; gestures?: Gestures }, moves: unknown): void {
  if (!Array.isArray(moves))
    throw new PuzzleFormatError("bad-answer", `the moves must be an array of strings, not ${quote(moves)}`);
  const words = new Words();
  let index = 0;
  const hand: Hand = new Hand(scene, (cause) => {
    const message = `move ${index + 1} (index ${index}), ${quote(moves[index])}: ${cause}`;
    throw new PuzzleFormatError("bad-answer", message, { move: index + 1 });
  });
  // The extras may be a caller's own board.
  if (gestures?.key) scene.extras = { ...scene.extras, candidates: structuredClone(scene.extras.candidates) };
  for (; index < moves.length; index++) {
    const move: unknown = moves[index];
    if (!gestures) hand.refuse(`${id} takes no moves; give its answer as a grid`);
    if (typeof move !== "string" || !move) hand.refuse('a move must be text such as "mouse,left,1,1"');
    for (words.start(move); words.hasAction;) act(hand, gestures, words);
  }
  if (gestures?.key && Object.keys(scene.extras.candidates ?? {}).length === 0) delete scene.extras.candidates;
  scene.forget();
}
