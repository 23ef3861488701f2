import * as p from "../../vocabulary.js";
import { text } from "./loopsp.text.js";
import { circleOnEveryLoop, oneLoopPerNumber, oneNumberPerLoop } from "./numbered-loops.js";
import { drawsPipes, pipePlane, pipeRules, pipeline } from "./pipes.js";

const [pipes, numbers] = [pipePlane(), p.circledNumbers];

const clues: p.Layer = {
  file: p.choice(p.alphabet(pipes, ".abcdefg"), p.signedToken(numbers)),
  url: p.runs(p.choice(p.alphabet(pipes, "ghijklm", 1), p.shortHex(numbers), ["+", p.digits(numbers, 3)]), {
    skip: "n",
    limit: "a URL has no place for a number above 4095, nor for a circle on a piece",
  }),
};

export const loopsp = p.defineGenre({
  id: "loopsp",
  text,
  layout: [clues, p.lines],
  gestures: drawsPipes(),
  rules: pipeRules(
    {
      lnCrossOnNum: p.noCrossing(pipeline, p.clues),
      lpPlNum: oneNumberPerLoop(),
      lpSepNum: oneLoopPerNumber(),
      lpNoNum: circleOnEveryLoop(),
    },
    p.not(p.clues),
  ),
});
