import * as p from "../../vocabulary.js";
import { keepsDirection, oneLoopThroughPortals, paired, portalSteps, unpaired } from "./portal-pairs.js";
import { text } from "./portal.text.js";
import { blackCells, white } from "./tours.js";

const portals = { file: p.choice(p.circledNumbers.file, p.table(p.holes, "#", 1)), url: p.circledNumbers.url };
const ordinary = p.except(white, paired);

const [besideBlack, withinPair] = [
  p.besideAny(p.holeCells),
  p.across(p.both(p.linksWithin(paired), p.equalNeighbours(p.numbers))),
];

export const portal = p.defineGenre({
  id: "portal",
  text,
  layout: [portals, { url: blackCells.url }, p.lines],
  gestures: p.drawsLines({ barred: (scene, edge) => besideBlack(scene, edge) || withinPair(scene, edge) }),
  rules: {
    lnCurveOnCir: p.noExits(p.steps, p.Exits.turn, p.both(ordinary, p.clues)),
    lnPortalCross: p.noExits(p.steps, p.Exits.through, p.both(white, paired)),
    lnPortalCurve: keepsDirection(),
    ...p.noForks(p.steps, ordinary),
    ceNoLine: p.coveredBy(white, p.endsOf(portalSteps)),
    cePortalMiscount: p.noneOf(unpaired),
    lnDeadEnd: p.noDeadEnd(portalSteps, ordinary),
    lnPlLoop: oneLoopThroughPortals(),
    xLineOnClue: p.noneOf(p.visited, p.holeCells),
    xNumberOnBlock: p.noneOf(p.clues, p.holeCells),
    xNumberRange: p.noZero(p.numbers),
    xNoLoop: p.someLine(portalSteps),
  },
});
