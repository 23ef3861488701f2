import * as p from "../../vocabulary.js";
import { stepsAvoiding } from "./loops.js";
import { blackCells, white } from "./tours.js";
import { text } from "./vertigo.text.js";

const steps = stepsAvoiding(p.holeCells);

/** The turns with a line in a `Direction`, once they cannot become crossings. */
const turnsTo = (direction: number): p.Fact<p.Mask> =>
  p.formula((scene) => {
    const links = scene.get(steps);
    const turns = links.withExits(p.Exits.turn).and(links.sure.leading()[direction - 1]);
    return links.isExact ? turns : turns.without(links.possible.withExits(p.Exits.four));
  });

const drawn = p.soFar(steps);
const turnsBothWays = (side: number): p.Measure =>
  p.uncounted(p.lesser(p.count(turnsTo(side)), p.count(turnsTo(p.opposite(side)))));

export const vertigo = p.defineGenre({
  id: "vertigo",
  text,
  layout: [blackCells, p.directedLines({ barred: p.besideAny(p.holeCells) })],
  rules: {
    lnBranch: p.noExitsUnlessCrossing(steps, p.Exits.three, white),
    lcNotUTurns: p.allOf(
      p.every(p.rowsOf(p.endsOf(drawn), drawn), turnsBothWays(p.Direction.up), 0),
      p.every(p.columnsOf(p.endsOf(drawn), drawn), turnsBothWays(p.Direction.left), 0),
    ),
    lnDeadEnd: p.noDeadEnd(steps, white),
    lnPlLoop: p.crossingLinesConnected(steps),
    ceNoLine: p.coveredBy(white, p.endsOf(steps)),
    xLineOnClue: p.noneOf(p.visited, p.holeCells),
    xNoLoop: p.someLine(steps),
  },
});
