// What the genres share whose rows and columns hold no number twice.
import * as p from "../../vocabulary.js";

export const positive = (source: p.Source): p.Fact<p.Mask> => p.positive(source);

/** The cells with any number, 0 included. */
export const written = (source: p.Source): p.Fact<p.Mask> => p.numberedIn(source);

export const noRepeatIn = (regions: p.Fact<p.Regions>, source: p.Fact<p.Values>): p.Rule =>
  p.distinct(positive(source), p.value(source), p.whichOf(regions));

export const noRepeatInLines = (source: p.Source): p.Rule => p.distinctInLines(positive(source), p.value(source));

/** The numbers go from 1 to the board's longer side. */
export const withinSide = (...planes: p.Plane[]): p.Rule =>
  p.numbersWithin({ min: 1, max: p.greater(p.boardWidth, p.boardHeight) }, ...planes);

/** How many of the numbers from 1 to the board's `highest` a region has. The undecided cells of `known` may add more. */
export function variety(source: p.Fact<p.Values>, known: p.Fact<p.Mask>, highest: p.Plane): p.Measure {
  return (places, scene) => {
    const [lines, mask] = [places.regions!, scene.get(known)];
    const cells = scene.get(positive(source)).list();
    const [ids, numbers] = [lines.idsAt(cells), scene.get(source).atCells(cells)];
    // These are the operations of `noRepeatIn`, so a plan does them once.
    const isFirst = cells.at(numbers.firstAlike(ids, ids.above(-1))).equals(cells);
    const least = isFirst
      .without(numbers.above(scene.plane(highest).single()))
      .and(1)
      .grouped("sum", ids, lines.length, 0);
    return { least, most: mask.isExact ? least : least.plus(lines.counts(mask.undecided)), isCount: true };
  };
}

/** In a file's framed grid, which the clues share with the player's numbers. */
export const givenToken = (plane: p.Plane): p.Code => p.sequence("q", p.signedToken(plane));

/** In that grid, pzprjs cannot read candidates on a given number, and shows none there. */
export const candidatesBesideGiven: p.TokenSuffix = {
  read: (token, scene, cell) => p.CANDIDATES.read(token, scene, cell),
  write: (scene, cell) => (scene.plane(p.numbers).at(cell) === p.Clue.none ? p.CANDIDATES.write(scene, cell) : ""),
};

export const entries = /* @__PURE__ */ p.entries(p.numbers);
/** The clues, and the player's numbers where there is none. */
export const values = /* @__PURE__ */ p.cluesOrEntries(p.numbers);

/** The numbers, with each question mark as the player wrote it, or else as the one that a longest row or column lacks. */
export const deducedInLines = /* @__PURE__ */ p.fact((scene) => {
  const { cols, rows } = scene;
  const side = Math.max(cols, rows);
  const [result, written] = [values(scene).over(values(scene)), scene.plane(entries)];
  for (const cell of p.questionMarks(scene).toArray()) result.set(cell, written.at(cell));
  for (let line = cols < side ? rows : 0; line < (rows < side ? rows : rows + cols); line++) {
    const cells = Array.from({ length: side }, (_, i) => (line < rows ? line * cols + i : i * cols + line - rows));
    const gaps = cells.filter((cell) => result.at(cell) < 0);
    if (gaps.length !== 1 || !p.questionMarks(scene).has(gaps[0])) continue;
    const present = new Set(cells.map((cell) => result.at(cell)));
    result.set(gaps[0], cells.findIndex((_, i) => !present.has(i + 1)) + 1);
  }
  return result;
});
