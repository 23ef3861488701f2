// Planes in which a cell has one of two strokes, both, or none.
import * as p from "../../vocabulary.js";

/** The first stroke is upright or falls to the right. As in a plane of marks, 2 says that nothing is there. */
export const Stroke = { first: 1, none: 2, second: 3, both: 4 } as const;

/** With `crossing`, which is the character for that, a cell may have both. */
export function strokePlane(
  name: string,
  [first, second]: readonly [p.Glyph[], p.Glyph[]],
  crossing?: string,
  empty = p.EMPTY_DOT,
): p.Plane {
  const both = [...first, ...second].map((glyph, i) => ({ ...glyph, char: i ? "" : crossing }));
  const glyphs = { 1: first, 2: [empty], 3: second, ...(crossing && { 4: both }) };
  return p.plane({ name, role: "answer", max: crossing ? Stroke.both : Stroke.second, look: { glyphs } });
}

/** For a file that has no mark for an empty cell. */
export const withoutNone = (value: number): number => (value === Stroke.none ? p.Mark.open : value);

/** For a genre that leaves no cell empty. */
export const strokesOnly: p.Choices = (_scene, _cell, usual) => usual.filter((value) => value !== Stroke.none);

/** The cells with the first stroke, and those with the second. No stroke comes to lie on `never`. */
export function strokesIn(plane: p.Plane, never?: p.Fact<p.Mask>): [p.Fact<p.Mask>, p.Fact<p.Mask>] {
  const marked = (least: number, most = least): p.Fact<p.Mask> => p.marked(plane, least, most, never);
  if (plane.max < Stroke.both) return [marked(Stroke.first), marked(Stroke.second)];
  const [first, second] = [p.either(marked(Stroke.first), marked(Stroke.both)), marked(Stroke.second, Stroke.both)];
  return [orLater(first, second), orLater(second, first)];
}

/** A player draws a crossing in two goes, so a lone stroke is final only once no cell is open. */
function orLater(own: p.Fact<p.Mask>, other: p.Fact<p.Mask>): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const cells = scene.get(own);
    if (!scene.unfinished) return cells;
    const later = scene.get(other).sure.orUnless(cells.undecided.any(), scene.grid.emptyMask());
    return cells.upTo(cells.possible.or(later));
  });
}
