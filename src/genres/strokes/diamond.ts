import * as p from "../../vocabulary.js";
import { blackCorners, chains, diamonds, tipsTouching } from "./diamond-chain.js";
import { diamondLayout } from "./diamond-marks.js";
import { text } from "./diamond.text.js";

export const diamond = p.defineGenre({
  id: "diamond",
  text,
  layout: diamondLayout(),
  choices: { diamonds: p.exceptOn((scene, corner) => blackCorners(scene).has(corner)) },
  rules: {
    cxOverlap: p.allOf(p.noneTouching(diamonds), p.noneOf(diamonds, blackCorners)),
    nmDiamondGt: p.everyClue(tipsTouching, p.atMost),
    nmDiamondLt: p.everyClue(tipsTouching, p.atLeast),
    lnPlLoop: p.connected(chains),
  },
});
