// The clues of Disorderly Loop, which list the lengths of the legs that the loop runs from their arrow on.
import * as p from "../../vocabulary.js";

const MOST_LENGTHS = 4;

const lengths = /* @__PURE__ */ p.lengthList(MOST_LENGTHS, { shape: "fill", tone: "grey" });

/** By `Direction`, from up to right: the step to the next cell, and the turn of an arrow. */
const WAYS = [
  [0, -1, 6],
  [0, 1, 2],
  [-1, 0, 4],
  [1, 0, 0],
] as const;

export const legClues = /* @__PURE__ */ ((): p.Layer[] => {
  const glyphs = WAYS.map(([x, y, turn], i): [number, p.Glyph[]] => [
    i + 1,
    [{ shape: "arrow", turn, size: 0.34, at: [0.62 * x, 0.62 * y] }],
  ]);
  const arrows = p.plane({ ...p.arrows, look: { glyphs: Object.fromEntries(glyphs) } });
  // In decimal, a URL's number is the direction and then the lengths, with 0 for a question mark. A lone one is just 0.
  const read = (number: number): number[] | undefined => {
    if (number === 0) return [p.ANY_LENGTH, p.Direction.none];
    const found = /^([1-4])(\d{1,4})$/.exec(`${number}`);
    return found ? [parseInt(found[2].replaceAll("0", "a"), 16), +found[1]] : undefined;
  };
  const write = ([clue, direction]: readonly number[]): number =>
    Number(direction + clue.toString(16).replaceAll("a", "0"));
  const limit = "a URL has no place for an arrow without lengths";
  const simplify = ([clue, direction]: readonly number[]): number[] => [
    direction || clue < 0 ? clue : p.ANY_LENGTH,
    direction,
  ];
  return [
    {
      file: lengths.file,
      url: p.runs(p.recoded([lengths, arrows], p.anyHex, read, write), { limit, simplify }),
    },
    { file: p.digits(arrows, 1, 5) },
  ];
})();

/** The cells whose arrow points at one that a link leaves the same way. */
export function pointingOnward(linksFact: p.Fact<p.Links>): p.Fact<p.Mask> {
  return p.formula((scene) =>
    scene
      .get(linksFact)
      .leading()
      .map((cells, i) => cells.beside(WAYS[i][0], WAYS[i][1]).and(scene.plane(p.arrows).between(i + 1, i + 1)))
      .reduce((some, next) => some.or(next)),
  );
}

/** Each leg of a walk takes five bits: its length up to 15, or 0 for none, and whether it may yet grow. */
const [LEG_BITS, LENGTH, GROWING] = [5, 15, 16];

const canList = /* @__PURE__ */ p.tabulated((clue, walk) => {
  const left = p.lengthsIn(clue);
  for (let rest = walk; left.length > 0 && rest & LENGTH; rest >>= LEG_BITS) {
    const length = rest & LENGTH;
    if (rest & GROWING) return +left.some((listed) => listed >= length || listed === p.ANY_LENGTH);
    const at = left.indexOf(left.includes(length) ? length : p.ANY_LENGTH);
    if (at < 0) return 0;
    left.splice(at, 1);
  }
  return 1;
});

const opposites = /* @__PURE__ */ p.tabulated((direction) => (direction ? p.opposite(direction) : direction));

/** For some cells, which step of the tracks leaves each in a direction or comes from there, or -1. */
function stepsBeside(
  { steps, heading }: p.Legs,
  cells: p.Column,
  directions: p.Column,
  { area }: p.Scene["grid"],
): p.Column {
  const headings = heading.at(steps.leg);
  const [isLevel, firstCells] = [
    headings.above(p.Direction.down),
    steps.arrival.min(steps.arrival.step(opposites(headings))),
  ];
  const [level, upright] = [isLevel.choose(firstCells, -1), isLevel.choose(-1, firstCells)].map((keys) =>
    p.Column.indices(keys.length)
      .grouped("max", keys, area, -1)
      .at(cells.min(cells.step(directions))),
  );
  return directions.above(p.Direction.down).choose(level, upright);
}

/** 1 if the legs from the cell that a clue points at can be among those that it lists, as far as they are drawn, and else 0. */
export function legsFit(legsFact: p.Fact<p.Legs>): p.Measure {
  return (places, scene) => {
    const legs = scene.get(legsFact);
    const { steps, count, open } = legs;
    const directions = scene.plane(p.arrows).atCells(places.cells());
    const step = stepsBeside(legs, places.cells().step(directions), directions, scene.grid);
    let leg = steps.leg.at(step);
    // A track may have been traced from either end.
    const isForward = legs.heading.at(leg).equals(directions);
    const ahead = (forward: p.Column, backward: p.Column, none: number): p.Column =>
      isForward.choose(forward.at(leg, none), backward.at(leg, none));
    const bitsOf = (length: p.Column): p.Column =>
      open ? length.min(LENGTH).or(ahead(open[1], open[0], 0).and(GROWING)) : length.min(LENGTH);

    const firstSteps = p.Column.indices(steps.leg.length).grouped("min", steps.leg, legs.length, 2 ** 30);
    const before = step.minus(firstSteps.at(leg));
    let walk = bitsOf(isForward.choose(count.at(leg).minus(before), before.plus(1)));
    for (let i = 1; i < MOST_LENGTHS; i++) {
      leg = ahead(legs.next, legs.previous, -1);
      walk = walk.or(bitsOf(count.at(leg, 0)).times(1 << (LEG_BITS * i)));
    }
    return p.exact(canList(p.clue(places, scene).least, walk), step.above(-1));
  };
}
