// The diagonals that the player of Slash Pack draws, and the notes that go with them.
import * as p from "../../vocabulary.js";

/** As in any plane of marks, 2 says that nothing is there. */
export const [FALLING, EMPTY, RISING] = [1, 2, 3];

/** Notes, a bit for each: a circle beside a diagonal, and the marks that rule out a falling and a rising one. */
const [CIRCLE, NOT_FALLING, NOT_RISING] = [1, 2, 4];

const diagonal = (turn: number): p.Glyph[] => [{ shape: "stroke", turn, size: Math.SQRT2 }];

export const slashes = /* @__PURE__ */ (() =>
  p.plane({
    name: "slashes",
    role: "answer",
    max: RISING,
    look: { glyphs: { [FALLING]: diagonal(1), [RISING]: diagonal(3), [EMPTY]: [p.EMPTY_DOT] } },
  }))();

const NOTE_VALUES = [0, 1, 2, 3, 4, 5, 6, 7];

const notes = /* @__PURE__ */ (() => {
  const cross = (x: number, y: number): p.Glyph => ({ shape: "cross", size: 0.12, at: [0.34 * x, 0.34 * y], char: "" });
  const look = p.bitsLook([{ ...p.EMPTY_DOT, char: "" }, [cross(-1, -1), cross(1, 1)], [cross(1, -1), cross(-1, 1)]]);
  return p.plane({ name: "slashNotes", role: "note", max: 7, look });
})();

/** The values of both planes. A circle in a cell without a diagonal marks it as empty. */
const split = (slash: number, bits: number): number[] =>
  slash || !(bits & CIRCLE) ? [slash, bits] : [EMPTY, bits - CIRCLE];
const merged = (slash: number, bits: number): [slash: number, bits: number] =>
  slash === EMPTY ? [0, bits | CIRCLE] : [slash, bits];

/** A letter for the notes, and a digit for the diagonal. */
function fileMarks(): p.FileSection {
  const spellings = NOTE_VALUES.flatMap((bits) =>
    [0, FALLING, RISING].map((slash, digit) => {
      const [mark, note] = split(slash, bits);
      const text = `${bits ? "opqrstu"[bits - 1] : ""}${digit || ""}` || ".";
      return [p.table(slashes, text, mark), p.implied(notes, note)];
    }),
  );
  return p.tokens(p.choice(...spellings), { simplify: ([slash, bits]) => split(...merged(slash, bits)) });
}

/** How far, in half cells, a drag must go both ways within a cell. */
const SLANT = 0.5;

/** A drag across a cell draws that diagonal or, with the right button, rules it out. A click puts a circle. */
const stroke: p.Gestures["stroke"] = (hand) => {
  const [marks, noted, clues] = [hand.scene.plane(slashes), hand.scene.plane(notes), p.clues(hand.scene)];
  const read = (cell: number): [slash: number, bits: number] => merged(marks.at(cell), noted.at(cell));
  const write = (cell: number, slash: number, bits: number): void =>
    split(slash, bits).forEach((value, i) => hand.set([marks, noted][i], cell, value));
  let isErasing: boolean | undefined;

  function slant(cell: number, way: number): void {
    const [slash, bits] = read(cell);
    const bit = way === FALLING ? NOT_FALLING : NOT_RISING;
    isErasing ??= hand.isRight ? (bits & bit) !== 0 : slash === way;
    if (hand.isRight) write(cell, slash, isErasing ? bits & ~bit : bits | bit);
    else if (isErasing ? slash === way : !clues.has(cell)) write(cell, isErasing ? 0 : way, bits);
  }

  let last = -1;
  let start: number[] | undefined;
  hand.eachPoint((x, y) => {
    const cell = hand.cellUnder(x, y);
    if (cell < 0) return;
    if (cell !== last) [last, start] = [cell, [x, y]];
    const [dx, dy] = start ? [x - start[0], y - start[1]] : [0, 0];
    if (Math.min(Math.abs(dx), Math.abs(dy)) < SLANT) return;
    slant(cell, dx * dy > 0 ? FALLING : RISING);
    start = undefined;
  });

  const cell = hand.cellAtEnd(false);
  if (hand.isSpent || cell < 0) return;
  const [slash, bits] = read(cell);
  write(cell, slash, (isErasing ?? bits & CIRCLE) ? bits & ~CIRCLE : bits | CIRCLE);
};

export function slashMarks(): p.Layer {
  const inAnswers = { 1: FALLING, 2: RISING, "╲": FALLING, "╱": RISING, "\\": FALLING, "/": RISING, "+": EMPTY };
  const choices: p.Choices = (_scene, _cell, usual) => [FALLING, RISING, EMPTY].filter((mark) => usual.includes(mark));
  return {
    ...p.symbols(slashes, p.table(slashes, ". 1 o 2"), inAnswers, p.numbers),
    file: fileMarks(),
    gestures: { planes: [slashes], choices: { [slashes.name]: choices }, stroke },
  };
}
