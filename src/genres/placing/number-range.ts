// Boards that say how high their numbers go.
import * as p from "../../vocabulary.js";
import { markKeys, writesMarked } from "./typing.js";

const named = (highest: number): [number, p.Glyph[]] => [highest, [{ shape: "text", text: `1–${highest}` }]];

/** The highest number, shown as a range for all that the editor of pzprjs allows. */
export function highestNumber(usual: number): p.PlaneLayer<p.FileSection> {
  const glyphs = Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9].map(named));
  return p.boardNumber(
    { name: "highest", min: 1, max: 255, look: { glyphs: { ...glyphs, "*": [{ shape: "text" }] } } },
    usual,
  );
}

/** Numbers up to the board's highest, and marks. The keys for marks do nothing among the candidates. */
export const writesUpTo = (
  highest: p.Plane,
  entries: p.Plane,
  options?: Parameters<typeof writesMarked>[1],
): p.Gestures =>
  writesMarked(entries, {
    ...options,
    highest: (scene) => scene.plane(highest).at(0),
    keys: (key, present, isCandidate) => (isCandidate ? key : markKeys(key, present, isCandidate)),
  });
