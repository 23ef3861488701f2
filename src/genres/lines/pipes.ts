// Clues that are pieces of the line.
import * as p from "../../vocabulary.js";

/** For the values from 1 on: each piece, and the sides by which it leaves its cell. */
const PIECES = ["┼udlr", "│ud", "─lr", "└ur", "┘ul", "┐dl", "┌dr"];
const SIDES = "udlr";

const STUBS: Readonly<Record<string, Partial<p.Glyph>>> = {
  u: { turn: 2, at: [0, -0.2] },
  d: { turn: 2, at: [0, 0.2] },
  l: { at: [-0.2, 0] },
  r: { at: [0.2, 0] },
};

const glyphsOf = ([char, ...sides]: string): p.Glyph[] =>
  sides.map((side, i) => ({ shape: "stroke", size: 0.4, weight: 0.24, char: i ? "" : char, ...STUBS[side] }));

/** The plane of pieces. `others` draws its values from 8 on. */
export function pipePlane(...others: p.Glyph[]): p.Plane {
  const all = [...PIECES.map(glyphsOf), ...others.map((glyph) => [glyph])];
  const glyphs = Object.fromEntries(all.map((some, i) => [i + 1, some]));
  return p.plane({ name: "pipes", max: all.length, look: { glyphs } });
}

export const QUESTION_MARK: p.Glyph = { shape: "text", text: "?" };

export const pipes = /* @__PURE__ */ (() => {
  const plane = pipePlane(QUESTION_MARK);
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
const fitting = /* @__PURE__ */ p.formula((scene) => {
  const [up, down, left, right] = piecesBySide(scene, true);
  return new p.Links(right.and(left.beside(1, 0)), down.and(up.beside(0, 1)));
});

/** The pairs of neighbours with a piece's closed side between them. */
const closedOff = /* @__PURE__ */ p.formula((scene) => p.Links.leaving(piecesBySide(scene, false)));

/** The player's lines, and those between fitting pieces, which need not be drawn. */
export const pipeline = /* @__PURE__ */ p.either(p.steps, fitting);

/** The pieces that a line leaves by a closed side. */
const leakingPipes = /* @__PURE__ */ p.formula((scene) => {
  const leading = scene.get(p.steps).leading();
  return piecesBySide(scene, false)
    .map((closed, i) => closed.and(leading[i]))
    .reduce((some, next) => some.or(next));
});

export const drawsPipes = (): p.Gestures => p.drawsLines({ barred: p.across(closedOff), kept: p.across(fitting) });

/** The rules of lines that keep to the pieces and fill the board, around those of the genre. They may cross at `crossings`. */
export function pipeRules(own: Record<string, p.Rule>, crossings = p.allCells): Record<string, p.Rule> {
  return {
    ceAddLine: p.noneOf(leakingPipes),
    lnBranch: p.noExitsUnlessCrossing(pipeline, p.Exits.three, p.allCells, crossings),
    ...own,
    lnNotCrossMk: p.every(crossPipes, p.linksAt(pipeline), 4),
    ceNoLine: p.coveredBy(p.allCells, p.endsOf(pipeline)),
    lnDeadEnd: p.noDeadEnd(pipeline),
  };
}
