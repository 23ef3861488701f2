import * as p from "../../vocabulary.js";
import { walledElls } from "./ells.js";
import { text } from "./sashikazune.text.js";

/** A file has four times each sum. */
const notes = p.table(p.notedWays, Array.from({ length: 16 }, (_, sum) => 4 * sum).join(" "));

const { areas, ells, turns, rules } = walledElls();

/** How many cells lead from one to the bend of its L, both counted. */
const wayToBend: p.Measure = (places, scene) => {
  const [regions, bends] = [scene.get(areas), scene.get(turns).list()];
  const ids = regions.idsAt(places.cells());
  const bend = p.placesAt(bends.grouped("max", regions.idsAt(bends), regions.length, 0).at(ids).on(scene.grid));
  const [down, across] = [p.row, p.column].map((axis) => axis(places, scene).least.minus(axis(bend, scene).least));
  // One of the two is 0.
  const steps = down.plus(across);
  return { ...p.exact(steps.max(steps.times(-1)).plus(1), scene.get(ells).applies!.at(ids)), isCount: true };
};

export const sashikazune = p.defineGenre({
  id: "sashikazune",
  text,
  layout: [p.numbers, p.borders, { file: notes }],
  rules: {
    nmDistNe: p.everyClue(wayToBend),
    bkNumGt2: p.every(ells, p.count(p.clues), p.atMost(2)),
    bdDeadEnd: p.noDanglingWall(),
    bkNotLshape: rules.bkNotLshape,
  },
});
