import * as p from "../../vocabulary.js";
import { PARENT, birds, birdsInNests, birdsThenNests, flightsHome, nestCells, stepsOfChicks } from "./birds.js";
import { moveRules, restingPlaces } from "./moving.js";
import { text } from "./oyakodori.text.js";

const [oneMoveEach, laIsolate] = moveRules(birds);
const nests = p.regionsOf(nestCells, p.unwalled);
const landed = restingPlaces(birds);
const parents = p.count(p.cellsWith(p.moved(birds), PARENT));

export const oyakodori = p.defineGenre({
  id: "oyakodori",
  text,
  layout: [{ file: birdsInNests }, p.walls, { url: birdsThenNests }, p.lines],
  gestures: null,
  aids: [p.showsMoved(birds)],
  rules: {
    ...oneMoveEach,
    laOnIce: p.noExits(p.steps, p.Exits.through, nestCells),
    nmGt2: p.every(nests, p.count(landed), p.atMost(2)),
    laShadeOnBorder: p.noLinks(p.both(stepsOfChicks, p.walled)),
    laUnshadeNoBorder: p.allOf(
      p.every(flightsHome, p.linksInside(p.walled), p.atLeast(1)),
      p.coveredBy(p.both(p.cellsWith(birds, PARENT), nestCells), p.visited),
    ),
    nmLt2: p.every(p.where(nests, p.size, p.atLeast(2)), p.count(landed), p.otherThan(1)),
    nmNumberEq: p.every(p.where(nests, p.count(landed), 2), p.uncounted(parents), 1),
    nmOutOfBk: p.coveredBy(landed, nestCells),
    laIsolate,
  },
});
