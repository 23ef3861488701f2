// What Kaitoramma, New Kaitoramma and Goats and Wolves share: cuts that turn only at dots, and part two kinds of piece.
import * as p from "../../vocabulary.js";
import { blackDots } from "./walls-at-corners.js";

export const dots = /* @__PURE__ */ blackDots();

/** Pieces of two kinds, 1 and 2. As in pzprjs, a question mark is a third kind, 3, which a URL leaves out. */
export function twoKinds(name: string, first: p.Glyph[], second: p.Glyph[]): p.PlaneLayer<p.Code> {
  const plane = p.plane({ name, max: 3, look: { glyphs: { 1: first, 2: second, 3: [{ shape: "text", text: "?" }] } } });
  return p.layer(plane, {
    file: p.table(plane, ". 1 2 -"),
    url: { ...p.urlPacked(plane, { base: 3 }), planes: [plane] },
  });
}

export const circles = /* @__PURE__ */ twoKinds(
  "circles",
  [{ shape: "circle", tone: "paper" }],
  [{ shape: "circle", tone: "ink" }],
);

/** A file has the dots after the pieces, and a URL before them. */
export const amongDots = (pieces: p.Layer): p.Layer[] => [{ url: dots.url }, pieces, { file: dots.file }, p.borders];

/** The rules that each area holds pieces of just one kind. */
export function oneKindEach(pieces: p.Plane): Record<"bkNoNum" | "bkPlNum", p.Rule> {
  const pieceCount = p.count(p.filled(pieces));
  const areas = p.areas({ whole: [pieceCount, 1] });
  return { bkNoNum: p.every(areas, pieceCount, p.atLeast(1)), bkPlNum: p.oneValuePerRegion(areas, pieces) };
}

/** The rules that cuts never branch, cross only away from the dots, and turn only at them. */
export function turningAtDots(): Record<"bdBranch" | "bdCrossBP" | "bdCurveExBP", p.Rule> {
  const undotted = p.except(p.innerCorners, p.filled(dots));
  return {
    bdBranch: p.noExitsUnlessCrossing(p.drawnWalls, p.Exits.three, p.innerCorners, undotted),
    bdCrossBP: p.noCrossing(p.drawnWalls, p.filled(dots)),
    bdCurveExBP: p.noExitsUnlessCrossing(p.drawnWalls, p.Exits.turn, undotted),
  };
}
