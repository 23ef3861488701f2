import * as p from "../../vocabulary.js";
import { text } from "./hebi.text.js";
import { dots, markedEntries, numberedFrom, withPencil } from "./sparse.js";

const LENGTH = 5;

const blocks = p.numbersWithArrows(p.numberPlane("block numbers"));
const entries = markedEntries(dots, undefined, blocks);
const entered = numberedFrom(entries, 0, p.clues);
const parts = numberedFrom(entries, 1, p.clues);

const consecutive = p.neighboursWhere(entries, (a, b) => a.max(b).minus(a.min(b)).equals(1));
const snakes = p.regionsOf(parts, consecutive);

/** Neighbours that cannot come to be in one snake, along which odd and even numbers alternate. */
const sameParity = p.neighboursWhere(entries, (a, b) => a.plus(b).and(1).equals(0));
const strangers = p.formula((scene) => {
  const pairs = p.Links.within(scene.get(parts).sure);
  const apart = pairs.without(scene.get(snakes).possible.unparted(pairs));
  return scene.unfinished ? apart.or(scene.get(sameParity).sure) : apart;
});

/** More numbers can only come before these, so whoever sees a number sees one in the end. */
const obstacles = p.formula((scene) => scene.get(p.clues).or(scene.get(entered).sure));
const blanks = p.formula((scene) => scene.get(entered).undecided);
const offBlocks =
  (measure: p.Measure): p.Measure =>
  (places, scene) => {
    const interval = measure(places, scene);
    return { ...interval, applies: scene.get(p.clues).at(places.cells()).equals(0).and(interval.applies) };
  };

/** The first number that an arrow points at, or 0 for none. A written 0 is not none, and fits no clue. */
const firstSeen: p.Measure = (places, scene) => {
  const next = p.ofNext(obstacles, p.arrows, offBlocks(p.value(entries)))(places, scene);
  const seen = next.applies!.choose(next.least.or(next.least.equals(0)), 0);
  if (!scene.unfinished) return { ...p.exact(seen), paint: next.paint };
  const open = p.ofNext(p.either(obstacles, blanks), p.arrows, p.howMany(blanks))(places, scene);
  const isOpen = open.least.above(0).and(open.applies);
  return { least: isOpen.choose(seen.min(1), seen), most: isOpen.choose(seen.max(LENGTH), seen), paint: next.paint };
};

/** A head looks away from its 2. Of several, pzprjs takes the one that makes it look in the last of `DIRECTIONS`. */
const heads = p.firstOfEach(p.cellsWith(entries, 1), p.whichOf(snakes));
const gaze: p.Measure = (places, scene) => {
  const cells = places.cells();
  const behind = (way: number): p.Column => scene.plane(entries).atCells(cells.step(p.opposite(way)));
  return p.exact(p.DIRECTIONS.map((way) => behind(way).equals(2).and(way)).reduce((some, next) => some.max(next)));
};
const seesNoOther = (way: number): p.Rule =>
  p.every(p.where(heads, gaze, way), p.ofNext(obstacles, way, offBlocks(p.whichOf(snakes))), p.whichOf(snakes));

export const hebi = p.defineGenre({
  id: "hebi",
  aliases: ["snakes"],
  text,
  layout: [blocks, withPencil(entries)],
  choices: { entries: p.numbersUpTo(LENGTH) },
  rules: {
    brNoValidNum: p.someOf(p.either(p.numbered, p.except(entered, p.clues))),
    bkSizeNe5: p.every(snakes, p.size, LENGTH),
    bkDupNum: p.distinct(parts, p.value(entries), p.whichOf(snakes)),
    bsSnake: p.noNeighbours(strangers),
    anNumberNe: p.everyClue(firstSeen, undefined, p.both(p.numbered, p.filled(p.arrows))),
    snakeAttack: p.allOf(...p.DIRECTIONS.map(seesNoOther)),
    xNumberRange: p.numbersWithin({ min: 1, max: LENGTH }, entries),
    xNumberOnBlock: p.noneOf(entered, p.clues),
  },
});
