import * as p from "../../vocabulary.js";
import { text } from "./hashikake.text.js";

const doubles = p.linksWith(p.bridges, p.Mark.double);
const bridgeCount = p.sum(p.linksAt(p.steps), p.linksAt(doubles));
const sea = p.not(p.clues);

export const hashikake = p.defineGenre({
  id: "hashikake",
  urlId: "hashi",
  aliases: ["bridges"],
  text,
  layout: [p.circledNumbers, p.bridges],
  rules: {
    brNoLine: p.someLine(p.steps),
    lnCross: p.noCrossing(p.steps, sea),
    nmLineGt: p.everyClue(bridgeCount, p.atMost),
    lcDivided: p.crossingLinesConnected(p.steps, sea),
    nmLineLt: p.everyClue(bridgeCount, p.atLeast),
    xBridgeAstray: p.allOf(p.straightThrough(p.steps, sea), p.straightThrough(doubles, sea)),
    xIslandAlone: p.coveredBy(p.clues, p.visited),
  },
});
