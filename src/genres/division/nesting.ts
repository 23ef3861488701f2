// Whether one area can be slid onto another, so as to lie wholly within it.
import * as p from "../../vocabulary.js";

/** The search can take the product of two areas' sizes, so a board has this allowance of steps. */
const STEPS = 1 << 24;
const STEPS_PER_CELL = 256;
/** From this size on, it pays to remember which shapes were tried in an area. */
const LARGE = 64;

/** Looks for a place for one region within another. Regions count from 0. */
class Search {
  private readonly cols: number;
  /** Each cell's region, and the next cell of that, or -1. */
  private readonly ids: p.Column;
  private readonly next: number[];
  private readonly firsts: number[];
  private readonly sizes: p.Column;
  private readonly tried = new Map<string, boolean>();
  private readonly spend: p.Spend;

  constructor(scene: p.Scene, among: p.Places) {
    const { cols, rows, grid } = scene;
    const regions = among.regions!;
    this.cols = cols;
    this.ids = regions.idsAt(p.Column.indices(grid.area).on(grid));
    this.next = new Array<number>(cols * rows);
    this.firsts = new Array<number>(regions.count).fill(-1);
    this.sizes = p.size(among, scene).least;
    this.spend = p.allowance(scene, STEPS, STEPS_PER_CELL, "this region has too many places to try others in");
    for (let cell = cols * rows - 1; cell >= 0; cell--) {
      const id = this.ids.read(cell);
      this.next[cell] = id < 0 ? -1 : this.firsts[id];
      if (id >= 0) this.firsts[id] = cell;
    }
  }

  fits(small: number, large: number): boolean {
    if (this.sizes.read(large) < LARGE) return this.search(small, large);
    const first = this.firsts[small];
    let key = `${large}`;
    for (let cell = first; cell >= 0; cell = this.next[cell])
      key += ` ${cell - first},${(cell % this.cols) - (first % this.cols)}`;
    if (!this.tried.has(key)) this.tried.set(key, this.search(small, large));
    return this.tried.get(key)!;
  }

  /** Tries the small region's first cell on each cell of the large one that has enough others after it. */
  private search(small: number, large: number): boolean {
    const { cols, ids, next } = this;
    const [first, size] = [this.firsts[small], this.sizes.read(small)];
    // The cell that stuck out last time is the likeliest to do so again.
    let cell = first;
    for (let target = this.firsts[large], spare = this.sizes.read(large) - size; spare >= 0; spare--) {
      const [shift, across] = [target - first, (target % cols) - (first % cols)];
      let left = size;
      for (; left > 0; left--) {
        const col = (cell % cols) + across;
        if (col < 0 || col >= cols || cell + shift >= next.length || ids.read(cell + shift) !== large) break;
        cell = next[cell] < 0 ? first : next[cell];
      }
      if (left === 0) return true;
      this.spend(size - left + 1, target);
      target = next[target];
    }
    return false;
  }
}

/** The most cells in the box of a shape that has a key: a bit for each, above four for its width. */
const KEYED_BOX = 27;

const bitAt = /* @__PURE__ */ p.tabulated((index) => (index < KEYED_BOX ? 1 << index : 0));

/** For each region, a number that stands for its shape as it lies, or 0 if that is too large. */
function keysOf(among: p.Places, scene: p.Scene): p.Column {
  const regions = among.regions!;
  const cells = regions.members.list();
  const ids = regions.idsAt(cells);
  const [down, across] = [p.row, p.column].map((coordinate) => {
    const { least } = coordinate(p.placesAt(cells), scene);
    return least.minus(least.grouped("min", ids, regions.length, 2 ** 30).at(ids));
  });
  const [widths, heights] = [p.width, p.height].map((extent) => extent(among, scene).least);
  const bits = bitAt(down.times(widths.at(ids)).plus(across).min(KEYED_BOX)).grouped("sum", ids, regions.length, 0);
  return bits
    .times(16)
    .plus(widths)
    .and(
      widths
        .times(heights)
        .below(KEYED_BOX + 1)
        .and(widths.below(16)),
    );
}

const fitsByKeys = /* @__PURE__ */ p.tabulated((small, large) => {
  if (small === 0 || large === 0) return 0;
  const [narrow, wide] = [small & 15, large & 15];
  // The small shape in rows as long as the large one's.
  let shape = 0;
  for (let rest = small >> 4, row = 0; rest > 0; rest >>= narrow, row++)
    shape |= (rest & ((1 << narrow) - 1)) << (row * wide);
  for (let shift = 0; shape <= large >> 4; shift++, shape *= 2) {
    if ((shift % wide) + narrow <= wide && (shape & ~(large >> 4)) === 0) return -1;
  }
  return 0;
});

/** Of two finished regions that share a side, neither fits into the other without turning. */
export function noneNested(areas: p.Subject): p.Rule {
  const touching = p.touching(areas);
  const candidates = p.formula((scene) => {
    const { among, a, b } = scene.get(touching);
    const [sizes, widths, heights] = [p.size, p.width, p.height].map((measure) => measure(among, scene).least);
    const isSwapped = sizes.at(a).above(sizes.at(b));
    const [small, large] = [isSwapped.choose(b, a), isSwapped.choose(a, b)];
    const sticksOut = (extents: p.Column): p.Column => extents.at(small).above(extents.at(large));
    const mayFit = sticksOut(widths).or(sticksOut(heights)).equals(0);
    const keys = keysOf(among, scene);
    const [smallKeys, largeKeys] = [small, large].map((ids) => keys.at(ids).and(mayFit));
    return {
      among,
      small,
      large,
      keyedFit: fitsByKeys(smallKeys, largeKeys),
      lacksKey: mayFit.and(largeKeys.equals(0)),
    };
  });
  const unkeyed = p.formula((scene) => {
    const { among, large, lacksKey } = scene.get(candidates);
    return scene.grid.maskOf(among.cells().at(large), lacksKey);
  });
  const searched = (scene: p.Scene): p.Column => {
    const { among, small, large, lacksKey } = scene.get(candidates);
    const isDue = small.firstAlike(large).equals(p.Column.indices(small.length)).and(lacksKey);
    const search = new Search(scene, among);
    const fits = (pair: number): boolean => isDue.read(pair) !== 0 && search.fits(small.read(pair), large.read(pair));
    return small.alike(p.Column.from(small.length, fits).pointer);
  };
  const noPairs = (areNested: (scene: p.Scene) => p.Column): p.Rule =>
    p.noPairs(p.formula((scene) => ({ ...scene.get(touching), applies: areNested(scene) })));
  return p.allOf(
    noPairs((scene) => scene.get(candidates).keyedFit),
    p.whenAny(unkeyed, noPairs(searched)),
  );
}
