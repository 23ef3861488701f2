// What Nurikabe Loop and Golem Grad share: lines that leave numbered islands between them.
import * as p from "../../vocabulary.js";
import { stepsAvoiding } from "./loops.js";

/** A 0 is Golem Grad's circle. In both genres, pzprjs counts it with the lines. */
export const zeros = /* @__PURE__ */ p.cellsWith(p.numbers, 0);
const islandClues = /* @__PURE__ */ p.except(p.clues, zeros);

export const seaSteps = /* @__PURE__ */ stepsAvoiding(islandClues);
export const sea = /* @__PURE__ */ (() => p.either(p.endsOf(seaSteps), zeros))();
const islands = /* @__PURE__ */ (() => p.regionsOf(p.not(sea)))();

export const seaGestures = (): p.Gestures =>
  p.firstGesture(p.drawsLines({ barred: p.besideAny(islandClues) }), p.pencilsCell());

/** The rules that both begin with. */
export const seaLineRules = (): Record<string, p.Rule> => ({
  brNoLine: p.someLine(seaSteps),
  ...p.noForks(p.steps),
  lnOverlap: p.noneOf(p.visited, islandClues),
});

export const everyIslandHasClue = (): p.Rule => p.eachHolds(islands, p.clues);

/** An island has at most one clue, and a number is its size. */
export const islandSizeRules = (): Record<string, p.Rule> => ({
  bkNumGe2: p.atMostOneIn(islands, p.clues),
  bkSizeNe: p.every(p.except(p.numbered, zeros), p.regionSize(islands), p.clue),
});
