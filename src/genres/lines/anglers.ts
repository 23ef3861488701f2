import * as p from "../../vocabulary.js";
import { text } from "./anglers.text.js";
import { people, atPoint, clueLayer, fish, inside, lineLayer, outside, steps, water } from "./fishing.js";

const lines = p.pathsOf(steps);
const exits = p.uncounted(atPoint(p.linksAt(steps)));

/** Every number, in the grid or outside it, bounds the steps of its line, if that is among some. */
function everyLength(among: p.Subject, relation: (clue: p.Measure) => p.Bound): p.Rule {
  const length = atPoint((places, scene) => {
    const { least, applies } = p.ofRegion(among, p.size)(places, scene);
    const paint: p.Places["paint"] = (brush) => brush.regions(scene.get(lines), scene.get(lines).idsAt(places.cells()));
    return { ...p.exact(least.minus(1), applies), isCount: true, paint };
  });
  return p.allOf(...[inside, outside].map((plane) => p.every(p.positive(plane), length, relation(p.value(plane)))));
}

export const anglers = p.defineGenre({
  id: "anglers",
  text,
  layout: [clueLayer(), lineLayer()],
  rules: {
    ...p.noForks(steps),
    lnOnShade: p.allOf(p.every(p.not(water), exits, 0), p.every(p.not(p.filled(outside)), exits, 0)),
    lcOnNum: p.noExits(steps, p.Exits.through, p.inSurround(p.clues)),
    lnLenGt: everyLength(lines, p.atMost),
    lnLenLt: everyLength(p.where(lines, p.count(fish), p.atLeast(1)), p.atLeast),
    lnNoFish: p.eachHolds(lines, fish),
    lnNoNum: p.eachHolds(lines, people),
    lnIsolate: p.allOf(
      ...[p.both(p.clues, water), p.filled(outside)].map((clues) => p.every(clues, exits, p.atLeast(1))),
    ),
    ceNoLine: p.coveredBy(p.inSurround(water), p.endsOf(steps)),
  },
});
