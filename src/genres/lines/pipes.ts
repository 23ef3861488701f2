// Clues that are pieces of the line.
import * as p from "../../vocabulary.js";

/** For the values from 1 on: each piece, and the sides by which it leaves its cell. */
const PIECES = ["┼udlr", "│ud", "─lr", "└ur", "┘ul", "┐dl", "┌dr"];
const SIDES = "udlr";
const UNKNOWN = 8;

const STUBS: Readonly<Record<string, Partial<p.Glyph>>> = {
  u: { turn: 2, at: [0, -0.2] },
  d: { turn: 2, at: [0, 0.2] },
  l: { at: [-0.2, 0] },
  r: { at: [0.2, 0] },
};

const glyphsOf = ([char, ...sides]: string): p.Glyph[] =>
  sides.map((side, i) => ({ shape: "stroke", size: 0.4, weight: 0.24, char: i ? "" : char, ...STUBS[side] }));

export const pipes = /* @__PURE__ */ (() => {
  const glyphs = Object.fromEntries(PIECES.map((piece, i) => [i + 1, glyphsOf(piece)]));
  const look: p.Look = { glyphs: { ...glyphs, [UNKNOWN]: [{ shape: "text", text: "?" }] } };
  const plane = p.plane({ name: "pipes", max: UNKNOWN, look });
  return p.layer(plane, {
    file: p.alphabet(plane, ".abcdefg-"),
    url: p.runs(p.alphabet(plane, "abcdefg.", 1), { skip: "h" }),
  });
})();

export const crossPipes = /* @__PURE__ */ p.cellsWith(pipes, 1);

/** For each `Direction` from up to right, the cells whose piece is open on that side or, if not `isOpen`, closed. */
function piecesBySide(scene: p.Scene, isOpen: boolean): p.Mask[] {
  const bitsOf = (side: string): number =>
    PIECES.reduce((bits, piece, i) => (piece.includes(side) === isOpen ? bits | (2 << i) : bits), 0);
  return [...SIDES].map((side) => scene.plane(pipes).among(bitsOf(side)));
}

/** The pairs of pieces that face each other. */
export const fitting = /* @__PURE__ */ p.formula((scene) => {
  const [up, down, left, right] = piecesBySide(scene, true);
  return new p.Links(right.and(left.beside(1, 0)), down.and(up.beside(0, 1)));
});

/** The pairs of neighbours with a piece's closed side between them. */
export const closedOff = /* @__PURE__ */ p.formula((scene) => {
  const [up, down, left, right] = piecesBySide(scene, false);
  return new p.Links(right.or(left.beside(1, 0)), down.or(up.beside(0, 1)));
});

/** The player's lines, and those between fitting pieces, which need not be drawn. */
export const pipeline = /* @__PURE__ */ p.either(p.steps, fitting);

/** The pieces that a line leaves by a closed side. */
export const leakingPipes = /* @__PURE__ */ p.formula((scene) => {
  const leading = scene.get(p.steps).leading();
  return piecesBySide(scene, false)
    .map((closed, i) => closed.and(leading[i]))
    .reduce((some, next) => some.or(next));
});
