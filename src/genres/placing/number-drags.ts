// Drags that write numbers in the cells that they pass.
import * as p from "../../vocabulary.js";
import { entries } from "./latin.js";

const givenAt = ({ scene }: p.Hand, cell: number): number => scene.plane(p.numbers).at(cell);
const shownAt = (hand: p.Hand, cell: number): number =>
  givenAt(hand, cell) === p.Clue.none ? hand.scene.plane(entries).at(cell) : givenAt(hand, cell);

function write(hand: p.Hand, cell: number, value: number): void {
  hand.dropCandidates(cell);
  hand.set(hand.scene.plane(entries), cell, value);
}

/** A drag copies the number of its first cell, or erases if that has none. */
export const copiesAlongDrag: p.Gestures = {
  planes: [],
  stroke(hand) {
    let value: number | undefined;
    hand.eachCell((cell) => {
      if (value === undefined) value = Math.max(shownAt(hand, cell), p.Clue.none);
      else if (givenAt(hand, cell) === p.Clue.none) write(hand, cell, value);
    });
  },
};

/** A drag counts on from its first digit: up to 9 with the left button, and down with the right. From no digit, or below 1, it erases. */
export const countsAlongDrag: p.Gestures = {
  planes: [],
  stroke(hand) {
    const digits = hand.scene.plane(entries);
    // In pzprjs a block without a sum takes a digit too, which nobody sees, and from which a later drag counts on.
    const isBare = (cell: number): boolean => givenAt(hand, cell) === p.Clue.empty;
    const digitAt = (cell: number): number => (isBare(cell) ? (hand.hidden.get(cell) ?? p.Clue.none) : digits.at(cell));
    let [last, digit] = [-1, 0];
    hand.eachPoint((x, y) => {
      const cell = hand.cellUnder(x, y);
      if (cell < 0 || cell === last) return;
      if (last < 0) return void ([last, digit] = [cell, digitAt(cell)]);
      if (digit > 9 || (givenAt(hand, cell) !== p.Clue.none && !isBare(cell))) return;
      digit = digit < 1 ? p.Clue.none : digit + (hand.isRight ? -1 : 1);
      if (digit === 0 || digit > 9) return;
      last = cell;
      if (digit > 0) hand.dropCandidates(cell);
      hand.isSpent ||= digitAt(cell) !== digit;
      if (isBare(cell)) hand.hidden.set(cell, digit);
      else digits.set(cell, digit);
    });
  },
};

/** A drag counts on within a room, from its first number or the last given one: up with the left button, and down with the right. */
export function countsWithinRooms(roomsFact: p.Fact<p.Regions>): p.Gestures {
  const stroke: p.Gestures["stroke"] = (hand) => {
    const rooms = roomsFact(hand.scene);
    let [last, number] = [-1, 0];
    hand.eachCell((cell) => {
      if (cell === last) return;
      const room = rooms.at(cell);
      const fits = (): boolean => room > 0 && number >= 1 && number <= rooms.size(room);
      if (last >= 0 && room !== rooms.at(last)) number = 0;
      else if (last < 0 || givenAt(hand, cell) !== p.Clue.none) number = shownAt(hand, cell);
      else if (!fits()) return;
      else {
        number += hand.isRight ? -1 : 1;
        if (fits()) {
          write(hand, cell, number);
          hand.set(hand.scene.plane(p.pencil), cell, 0);
        } else if (number > 0) return;
      }
      last = cell;
    });
  };
  return { planes: [], stroke };
}
