// Equal numbers that reach each other through empty cells.
import * as p from "../../vocabulary.js";

/** A row for each cell that surely has a number. */
export interface Mates {
  readonly cells: p.Column;
  readonly numbers: p.Column;
  /** How many equal numbers it surely reaches, where 2 stands for more as well. */
  readonly counts: p.Column;
  /** The first of those. */
  readonly firsts: p.Column;
  /** The cells that lie between them. */
  readonly empty: p.Mask;
}

const FAR = 2 ** 30;
/** One search can see the whole board, so all of them share this allowance of steps. */
const [STEPS, STEPS_PER_CELL] = [2 ** 24, 32];

export function matesAmong(
  source: p.Fact<p.Values>,
  numbered: p.Fact<p.Mask>,
  emptyFact: p.Fact<p.Mask>,
): p.Fact<Mates> {
  return p.formula((scene) => {
    const [cells, empty] = [scene.get(numbered).list(), scene.get(emptyFact)];
    const numbers = scene.get(source).atCells(cells);

    // From here on, a row for each side of each cell.
    const rows = p.Column.indices(cells.and(0).plus(4).total("sum", 0));
    const indices = p.Column.indices(cells.length);
    const owners = [0, 1, 2, 3].reduce((some, side) => some.put(indices.times(4).plus(side), indices), rows);
    const [from, ways] = [cells.at(owners), rows.and(3).plus(1)];
    const next = from.step(ways);

    // A side opens on an empty area or, where there is none, only on its own edge.
    const area = new p.Regions(empty).idsAt(next);
    const edge = from.min(next).times(-2).plus(ways.above(p.Direction.down)).minus(1);
    const groups = area.below(0).choose(edge, area).firstAlike(numbers.at(owners), next.above(-1));
    const ofGroup = (values: p.Column, fold: "min" | "max"): p.Column =>
      values.grouped(fold, groups, rows.length, fold === "min" ? FAR : -1).at(groups);
    const [low, high] = [ofGroup(from, "min"), ofGroup(from, "max")];
    const hasThird = ofGroup(from.differs(low).and(from.differs(high)), "min");

    const isShared = low.differs(high);
    const lowest = isShared.choose(low.equals(from).choose(high, low), FAR);
    const highest = hasThird.choose(FAR, isShared.choose(high.equals(from).choose(low, high), -1));
    const firsts = lowest.grouped("min", owners, cells.length, FAR);
    const lasts = highest.grouped("max", owners, cells.length, -1);
    return { cells, numbers, firsts, empty, counts: lasts.equals(firsts).plus(2).and(lasts.above(-1)) };
  });
}

/** For the cells of `numbered`: how many mates each has, up to 2. Any cell in doubt within its reach may bring more. */
export function mateCount(matesFact: p.Fact<Mates>): p.Measure {
  return (_, scene) => {
    const { cells, counts, empty } = scene.get(matesFact);
    if (empty.isExact) return p.exact(counts);
    const open = new p.Regions(empty.possible).meeting(empty.undecided);
    const isOpen = p.DIRECTIONS.map((way) => open.at(cells.step(way))).reduce((some, next) => some.or(next));
    return { least: counts, most: isOpen.choose(2, counts) };
  };
}

/**
 * Makes a function that gives the length of the shortest way between two cells through some others, or Infinity if
 * that is above `most`. It tries the steps towards the goal first, so it seldom sees much more than the way itself.
 */
function distancesThrough(passable: p.Mask, spend: p.Spend): (start: number, goal: number, most: number) => number {
  const { cols, rows } = passable.grid;
  // For each cell, the last search that came there. None gets into the others.
  const searchOf = new Array<number>(cols * rows).fill(0);
  for (const cell of passable.not().toArray()) searchOf[cell] = FAR;
  let search = 0;
  return (start, goal, most) => {
    const [goalRow, goalCol] = [(goal / cols) | 0, goal % cols];
    const direct = Math.abs(((start / cols) | 0) - goalRow) + Math.abs((start % cols) - goalCol);
    search++;
    for (let length = direct, onward = [start]; length <= most && onward.length > 0; length += 2) {
      const detours: number[] = [];
      while (onward.length > 0) {
        const cell = onward.pop()!;
        if (searchOf[cell] === search) continue;
        spend(1, start);
        if (cell !== start) searchOf[cell] = search;
        const row = (cell / cols) | 0;
        const col = cell - row * cols;
        if (Math.abs(row - goalRow) + Math.abs(col - goalCol) === 1) return length;
        if (row > 0 && searchOf[cell - cols] < search) (row > goalRow ? onward : detours).push(cell - cols);
        if (row < rows - 1 && searchOf[cell + cols] < search) (row < goalRow ? onward : detours).push(cell + cols);
        if (col > 0 && searchOf[cell - 1] < search) (col > goalCol ? onward : detours).push(cell - 1);
        if (col < cols - 1 && searchOf[cell + 1] < search) (col < goalCol ? onward : detours).push(cell + 1);
      }
      onward = detours;
    }
    return Infinity;
  };
}

/** A number with just one mate is the length of the shortest way to it. No way ends on `blocks`. */
export function asFarAsTheySay(matesFact: p.Fact<Mates>, blocks: p.Plane): p.Rule {
  return p.certain((scene, report) => {
    const { cells, numbers, counts, firsts, empty } = scene.get(matesFact);
    const spend = p.allowance(scene, STEPS, STEPS_PER_CELL, "the ways between mates are too long to search them all");
    const shortest = distancesThrough(empty.possible, spend);
    const longest = empty.isExact ? undefined : distancesThrough(empty.sure, spend);
    const judged = scene.grid.emptyMask();
    for (let row = 0; row < cells.length; row++) {
      if (counts.read(row) !== 1) continue;
      const start = Math.min(cells.read(row), firsts.read(row));
      const goal = Math.max(cells.read(row), firsts.read(row));
      if (judged.has(start)) continue;
      judged.add(start);
      const number = numbers.read(row);
      const least = scene.plane(blocks).at(goal) ? Infinity : shortest(start, goal, number);
      const fits = least === number || (least < number && !!longest && longest(start, goal, number) >= number);
      if (!fits && report.places({ cells: [start, goal] })) return;
    }
  });
}
