import * as p from "../../vocabulary.js";
import { text } from "./bunnyhop.text.js";
import { halves, hopChoices, hopLayers, hopSteps, hopsInCell, hopsOffBoard } from "./hops.js";

const white = p.not(p.holeCells);

export const bunnyhop = p.defineGenre({
  id: "bunnyhop",
  aliases: ["bnuuyhop"],
  text,
  layout: [{ file: p.table(p.holes, ". #"), url: p.holesIfAny }, ...hopLayers()],
  gestures: null,
  choices: hopChoices,
  rules: {
    lnOnShade: p.every(p.holeCells, hopsInCell, 0),
    ...p.noForks(hopSteps),
    cePluralLine: p.every(white, hopsInCell, p.atMost(1)),
    lnDeadEnd: p.noDeadEnd(hopSteps),
    ceNoLine: p.every(white, hopsInCell, p.atLeast(1)),
    lnPlLoop: p.oneLoop(hopSteps),
    lcDeadEnd: p.onceDecided(hopSteps, p.noneOf(p.filled(halves))),
    xLineOutside: p.noLinks(hopsOffBoard),
    xNoLoop: p.someLine(hopSteps),
  },
});
