// The clues of Lohkous, which list the lengths of their area's rows and columns.
import * as p from "../../vocabulary.js";

const MOST_LENGTHS = 6;

const lists = /* @__PURE__ */ p.lengthList(MOST_LENGTHS);

/** The letters that move on by 1 to 26 cells. */
const MOVES = "abcdefghijklmnopqrstuvwxyz";

/** `mayEndAfter` is the count of digits from which on the data could be complete. */
function readList(input: p.UrlInput, mayEndAfter: number): number {
  let clue = 0;
  for (let count = 0; /\d/.test(input.peek()); count++) {
    if (count >= mayEndAfter) input.refuseNewLine();
    clue = 16 * clue + (input.takeDigits(1, 10) || p.ANY_LENGTH);
    if (count === MOST_LENGTHS) throw input.error("bad-token", `a cell holds at most ${MOST_LENGTHS} numbers`);
  }
  return clue || p.Clue.none;
}

/** A digit for each length, with 0 for a question mark, and then the move to the next clue. No move of 1 leaves the last cell. */
const urlLists: p.UrlSection = {
  planes: [lists],
  read(input) {
    const values = input.scene.plane(lists);
    const last = values.length - 1;
    for (let cell = 0, move = MOVES.length; cell <= last; cell += move) {
      const clue = readList(input, cell < last ? Infinity : move === MOVES.length ? 0 : 1);
      values.set(cell, clue);
      if (cell === last && (clue !== p.Clue.none || move === MOVES.length)) return;
      move = MOVES.indexOf(input.take("before the last cell")) + 1;
      if (move === 0) throw input.unexpected();
    }
  },
  write(scene) {
    const values = scene.plane(lists);
    let [text, behind] = ["", 0];
    for (let cell = 0; cell < values.length; cell++) {
      if (values.at(cell) !== p.Clue.none) {
        const list = values.at(cell).toString(16);
        if (/[^1-9a]/.test(list))
          throw p.errorAt("cannot-write", scene, "cells", cell, "a URL has a place only for the numbers from 1 to 9");
        text += MOVES.charAt(behind - 1) + list.replaceAll("a", "0");
        behind = 0;
      }
      if (++behind === MOVES.length) [text, behind] = [`${text}z`, 0];
    }
    return text + (behind > 1 ? MOVES[behind - 1] : "");
  },
};

export const spanLists = (): p.Layer => ({ file: lists.file, url: urlLists });
