// Measures of the blocks that meet at a corner.
import * as p from "../../vocabulary.js";

/** Longer than any path. */
const UNBOUNDED = 2 ** 30;
/** The length of a path that there is not. */
const NONE = -1;

/** How many pairs of the cells at a corner lie in one block. */
export function joinedPairs(blocksFact: p.Fact<p.Regions>): p.Measure {
  return (places, scene) => {
    const [blocks, cells] = [scene.get(blocksFact), p.cellsAround(scene, places.cells())];
    const amount = (some: p.Regions): p.Column =>
      p.Column.sum(
        cells
          .map((one) => some.idsAt(one))
          .flatMap((ids, i, all) => all.slice(0, i).map((others) => ids.equals(others).and(ids.above(-1)).and(1))),
      );
    const least = amount(blocks);
    return { least, most: blocks.isExact ? least : amount(blocks.possible) };
  };
}

/**
 * Makes a function that counts the cells on the shortest path between two of one block. A block with a loop takes a new
 * search each time, so once those have cost too much it gives undefined.
 */
function pathFinder(blocks: p.Regions): (from: number, to: number) => number | undefined {
  const { grid } = blocks;
  const { cols, rows } = grid;
  const exits = blocks.links.exitsAt(grid.all.list());
  const offsets = [-cols, cols, -1, 1];
  const depths = new Array<number>(cols * rows).fill(0);
  // A jump leads to an ancestor, such that any other is reached in logarithmic time.
  const [parents, jumps, searches] = [depths.slice(), depths.slice(), depths.slice()];
  const hasLoop: (boolean | undefined)[] = new Array<undefined>(blocks.count + 1);
  let [search, budget] = [0, 8 * cols * rows + 2 ** 18];

  /** Breadth first. Returns whether it met a loop. */
  function growTree(root: number): boolean {
    const reached = [root];
    let isLooped = false;
    [depths[root], parents[root], jumps[root], searches[root]] = [0, root, root, ++search];
    for (let i = 0; i < reached.length; i++) {
      const cell = reached[i];
      const up = jumps[cell];
      const jump = depths[cell] - depths[up] === depths[up] - depths[jumps[up]] ? jumps[up] : cell;
      for (let way = 0, rest = exits.read(cell); rest > 0; way++, rest >>= 1) {
        const next = cell + offsets[way];
        if (!(rest & 1) || next === parents[cell]) continue;
        if (searches[next] === search) {
          isLooped = true;
          continue;
        }
        searches[next] = search;
        depths[next] = depths[cell] + 1;
        parents[next] = cell;
        jumps[next] = jump;
        reached.push(next);
      }
    }
    budget -= reached.length;
    return isLooped;
  }

  function commonAncestor(deep: number, other: number): number {
    while (depths[deep] > depths[other]) deep = depths[jumps[deep]] < depths[other] ? parents[deep] : jumps[deep];
    while (deep !== other) {
      const onward = jumps[deep] === jumps[other] ? parents : jumps;
      deep = onward[deep];
      other = onward[other];
    }
    return deep;
  }

  return (from, to) => {
    const block = blocks.at(from);
    if (hasLoop[block] && budget < 0) return undefined;
    if (hasLoop[block] !== false) hasLoop[block] = growTree(from);
    const fork = depths[from] > depths[to] ? commonAncestor(from, to) : commonAncestor(to, from);
    return depths[from] + depths[to] - 2 * depths[fork] + 1;
  };
}

/**
 * How many cells the shortest path has that keeps to a block and takes in all the members at a corner. Four of them,
 * or two of different blocks, break every bound. Once there is a path it is final: the genre must forbid loops.
 */
export function pathLength(blocksFact: p.Fact<p.Regions>): p.Measure {
  return (places, scene) => {
    const [blocks, cells] = [scene.get(blocksFact), p.cellsAround(scene, places.cells())];
    const patternOf = (some: p.Mask): p.Column =>
      cells.map((one, i) => some.at(one).and(1 << i)).reduce((bits, next) => bits.or(next));
    const [sure, possible] = [patternOf(blocks.members), patternOf(blocks.members.possible)];
    const countOf = (bits: number): number => (bits & 1) + ((bits >> 1) & 1) + ((bits >> 2) & 1) + (bits >> 3);
    let findPath: ReturnType<typeof pathFinder> | undefined;

    function lengthAt(row: number): readonly [least: number, most: number] {
      const [bits, mayHave] = [sure.read(row), possible.read(row)];
      if (bits === 0b1111) return [NONE, NONE];
      if (bits !== 0b1001 && bits !== 0b0110) {
        const mayEndDiagonal = (pair: number): boolean => (mayHave & pair) === pair && (bits & ~pair) === 0;
        return [countOf(bits), mayEndDiagonal(0b1001) || mayEndDiagonal(0b0110) ? UNBOUNDED : countOf(mayHave)];
      }
      const first = bits & 1 ? 0 : 1;
      const [from, to] = [cells[first].read(row), cells[3 - first].read(row)];
      if (blocks.possible.at(from) !== blocks.possible.at(to)) return [NONE, NONE];
      const length = blocks.at(from) === blocks.at(to) ? (findPath ??= pathFinder(blocks))(from, to) : undefined;
      return length ? [length, length] : [3, UNBOUNDED];
    }
    const lengths: ReturnType<typeof lengthAt>[] = [];
    const least = p.Column.from(sure.length, (row) => (lengths[row] = lengthAt(row))[0]);
    return { least, most: p.Column.from(sure.length, (row) => lengths[row][1]), isCount: true, mayBeMissing: true };
  };
}
