// How a clue of Lohkous compares with the lengths of its area's rows and columns.
import * as p from "../../vocabulary.js";

const timesListed = /* @__PURE__ */ p.tabulated(
  (clue, length) => p.lengthsIn(clue).filter((digit) => digit === length).length,
);
const listLength = /* @__PURE__ */ p.tabulated((clue) => p.lengthsIn(clue).length);

/** Measures of finished areas with one clue. A length that an area has twice counts once. */
interface SpanCounts {
  /** How many of its lengths the clue does not name. */
  readonly unlisted: p.Measure;
  readonly questionMarks: p.Measure;
  /** How many numbers and question marks of the clue are left without a length. */
  readonly unmet: p.Measure;
}

export function spanCounts(areasFact: p.Fact<p.Regions>): SpanCounts {
  // A wall that dangles inside an area ends no run.
  const inside = p.soFar(p.insideOne(areasFact, p.linksWithin(p.allCells)));
  const [rows, columns] = [p.rowsOf, p.columnsOf].map((runsOf) => p.finished(runsOf(p.allCells, inside)));

  const counts = p.formula((scene): Record<keyof SpanCounts, p.Column> => {
    const areas = scene.get(areasFact);
    const [level, upright] = [rows, columns].map((runsFact) => {
      const runs = scene.get(runsFact);
      return [areas.idsAt(runs.cells()), p.size(runs, scene).least];
    });
    const [owners, lengths] = p.stacked(level, upright);
    const isFirst = owners.firstAlike(lengths).equals(p.Column.indices(owners.length));
    const total = (amounts: p.Column): p.Column => amounts.and(isFirst).grouped("sum", owners, areas.length, 0);

    const clues = p.clue(scene.get(p.finished(areasFact)), scene).least.max(0);
    const questionMarks = timesListed(clues, clues.and(0).plus(p.ANY_LENGTH));
    const times = timesListed(clues.at(owners), lengths.min(p.ANY_LENGTH)).and(lengths.below(p.ANY_LENGTH));
    const met = total(times);
    const left = total(owners.and(0).plus(1)).minus(met).max(0);
    return {
      unlisted: total(times.equals(0).and(1)),
      questionMarks,
      unmet: listLength(clues).minus(met).minus(left.min(questionMarks)),
    };
  });

  const measure =
    (name: keyof SpanCounts): p.Measure =>
    (_, scene) =>
      p.exact(scene.get(counts)[name]);
  return { unlisted: measure("unlisted"), questionMarks: measure("questionMarks"), unmet: measure("unmet") };
}
