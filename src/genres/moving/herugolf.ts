import * as p from "../../vocabulary.js";
import { text } from "./herugolf.text.js";
import { moveRules } from "./moving.js";
import { landings, overshot } from "./strokes.js";

const balls = p.circledNumbers;
const cups = p.cellPlane("cups", "symbols", "clue", 1, " H");
const water = p.plane({ name: "water", look: { glyphs: { 1: [{ shape: "fill", tone: "ice" }] } } });

/** pzprjs writes a question mark to a URL, but drops it on reading. */
const number = p.shortHex(balls);
const ballInUrl: p.Code = { ...number, spell: (fields) => number.spell(fields).filter((code) => code !== ".") };
const ballInFile = p.signedToken(balls);
const clues: p.Layer = {
  file: p.choice(".", p.table(water, "i", 1), p.table(cups, "H", 1), ballInFile),
  url: p.inTurn(
    p.urlPacked(water),
    p.runs(p.choice(ballInUrl, p.table(cups, "h", 1)), {
      skip: "i",
      limit: "a URL has no place for a question mark, a number above 255 or a ball in a hole",
    }),
  ),
};

const [oneMoveEach, laIsolate] = moveRules(balls);
const holes = p.filled(cups);
const inFlight = p.not(landings);
const atRest = p.filled(p.moved(balls));

/** On an unfinished board, a line that has reached a hole goes no further. */
const stepsToHoles = p.formula((scene) => {
  const steps = scene.get(p.steps);
  if (steps.isExact) return steps;
  return steps.upTo(steps.sure.or(steps.without(steps.possible.touching(scene.get(holes).and(steps.sure.ends())))));
});

export const herugolf = p.defineGenre({
  id: "herugolf",
  text,
  layout: [clues, p.lines],
  gestures: null,
  aids: [p.showsMoved(balls)],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...oneMoveEach,
    laOnHole: p.noExits(p.steps, p.Exits.through, holes),
    laCurve: p.noExits(p.steps, p.Exits.turn, inFlight),
    laMoveOver: p.noneOf(overshot),
    laLenNe: p.noDeadEnd(stepsToHoles, p.except(inFlight, overshot)),
    laWaterHazard: p.noneOf(landings, p.except(p.filled(water), holes)),
    nmOutOfHole: p.coveredBy(atRest, holes),
    nmIgnored: p.coveredBy(holes, atRest),
    laIsolate,
  },
});
