// Words: the runs of two or more unshaded cells, read across or down.
import * as p from "../../vocabulary.js";

const across = p.rowsOf(p.unshaded);
const down = p.columnsOf(p.unshaded);

/** The cells at which a word begins. */
export const initials = p.formula((scene) => {
  const open = scene.get(p.unshaded);
  const starting = (dx: number, dy: number): p.Mask => open.beside(dx, dy).without(open.beside(-dx, -dy));
  return open.and(starting(1, 0).or(starting(0, 1)));
});

/** The links within words from one of some cells to one of some others. */
export function successions(firsts: p.Fact<p.Mask>, seconds: p.Fact<p.Mask>): p.Fact<p.Links> {
  return p.formula((scene) => {
    const [before, after] = [firsts, seconds].map((cells) => scene.get(cells).and(scene.get(p.unshaded)));
    return new p.Links(before.and(after.beside(1, 0)), before.and(after.beside(0, 1)));
  });
}

/** For each run, its first cell and a hash of its letters, which is -1 if it is no word. */
function hashed(
  scene: p.Scene,
  runsFact: p.Fact<p.Regions>,
  position: p.Measure,
): [firsts: p.Column, hashes: p.Column] {
  const [runs, places] = [scene.get(runsFact), scene.get(p.finished(runsFact))];
  const cells = runs.members.list();
  const ids = runs.idsAt(cells);
  const positions = position(p.placesAt(cells), scene).least;
  const offsets = positions.minus(position(places, scene).least.at(ids));
  const terms = offsets.times(101).plus(scene.plane(p.letters).atCells(cells));
  const sums = terms.times(terms).times(terms).and(0xffffff).grouped("sum", ids, runs.length, 0);
  return [places.cells(), p.size(places, scene).least.above(1).choose(sums, -1)];
}

/** The first cells of the words that hash as an earlier one does. */
const suspects = p.formula((scene) => {
  const [level, upright] = [hashed(scene, across, p.column), hashed(scene, down, p.row)];
  // One row for each run across, and then for each run down.
  const rows = p.Column.indices(upright[0].and(0).plus(1).total("sum", level[0].length));
  const [firsts, hashes] = [0, 1].map((i) => level[i].at(rows).max(upright[i].at(rows.minus(level[i].length))));
  return scene.grid.maskOf(firsts.on(scene.grid), hashes.firstAlike(hashes, hashes.above(-1)).differs(rows));
});

const spelledOut: p.Rule = (scene, report) => {
  const letters = scene.plane(p.letters);
  const copies = new Map<string, number[][]>();
  for (const runs of [across(scene), down(scene)]) {
    for (let run = 1; run <= runs.count; run++) {
      if (runs.size(run) < 2 || !runs.closed(run)) continue;
      const cells = runs.cells(run);
      const spelling = cells.map((cell) => letters.at(cell));
      if (spelling.includes(p.Clue.none)) continue;
      const word = spelling.join();
      (copies.get(word) ?? copies.set(word, []).get(word)!).push(cells);
    }
  }
  for (const list of copies.values()) if (list.length > 1 && report.places({ cells: list.flat() })) return;
};

/** No word stands twice. One that lacks a letter is like no other. */
export const distinctWords = p.whenAny(suspects, p.certain(spelledOut));
