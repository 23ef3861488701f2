import * as p from "../../vocabulary.js";

/**
 * For each clue, how many others lie beside it or beside a region that does. To unite the clues of its regions could
 * take quadratic time, so this counts the clues beside each set of regions, and goes by inclusion and exclusion.
 */
function countReached(regions: p.Regions, clues: p.Column, neighbours: readonly p.Column[]): p.Column {
  const { count } = regions;
  const sides = p.regionsBeside(regions, clues);
  // A single region is the set with its own number. A larger set is found by a smaller one and the region that it adds.
  const cluesBeside = new Array<number>(count).fill(0);
  const larger = new Map<number, number>();
  const setWith = (set: number, region: number): number => {
    const key = set * count + region;
    if (!larger.has(key)) larger.set(key, cluesBeside.push(0) - 1);
    return larger.get(key)!;
  };
  const isBeside = (row: number, region: number): boolean =>
    region >= 0 && sides.some((ids) => ids.read(row) === region);

  const [sets, signs, starts]: number[][] = [[], [], [0]];
  const own = [0, 0, 0, 0];
  for (let row = 0; row < clues.length; row++) {
    let length = 0;
    for (const ids of sides) {
      const region = ids.read(row);
      if (region < 0) continue;
      let at = length++;
      for (; at > 0 && own[at - 1] > region; at--) own[at] = own[at - 1];
      own[at] = region;
    }
    for (let i = 0; i < length; i++) {
      for (let subset = starts[row], end = sets.length; subset < end; subset++) {
        sets.push(setWith(sets[subset], own[i]));
        signs.push(-signs[subset]);
      }
      sets.push(own[i]);
      signs.push(1);
    }
    starts.push(sets.length);
  }
  for (const set of sets) cluesBeside[set]++;

  return p.Column.from(clues.length, (row) => {
    let reached = 0;
    for (let i = starts[row]; i < starts[row + 1]; i++) reached += signs[i] * (cluesBeside[sets[i]] - 1);
    for (const rows of neighbours) {
      const other = rows.read(row);
      if (other >= 0 && !sides.some((ids) => isBeside(other, ids.read(row)))) reached++;
    }
    return reached;
  });
}

/** How many other clues a clue reaches: at one step, or through one of some regions that hold no clue. */
export function cluesReached(regionsFact: p.Fact<p.Regions>): p.Measure {
  const counts = p.fact((scene) => {
    const [regions, clues] = [regionsFact(scene), p.clues(scene).list()];
    const rowOfCell = p.Column.indices(clues.length).grouped("max", clues, scene.grid.area, -1);
    const neighbours = p.DIRECTIONS.map((way) => rowOfCell.at(clues.step(way)));
    const least = countReached(regions, clues, neighbours);
    return { rowOfCell, least, most: regions.isExact ? least : countReached(regions.possible, clues, neighbours) };
  });
  return (places, scene) => {
    const [{ rowOfCell, least, most }, cells] = [scene.get(counts), places.cells()];
    const [regions, rows] = [scene.get(regionsFact), rowOfCell.at(cells)];
    const sure = least.at(rows);
    return {
      least: sure,
      most: most === least ? sure : most.at(rows),
      isCount: true,
      paint: (brush) => p.regionsBeside(regions, cells).forEach((ids) => brush.regions(regions, ids)),
    };
  };
}
