import * as p from "../../vocabulary.js";
import { text } from "./slither.text.js";

const loop = p.fenceSteps;

export const slither = p.defineGenre({
  id: "slither",
  aliases: ["slitherlink"],
  text,
  layout: [p.flag("f"), p.smallNumbers, p.since(1, p.pencilMarks()), p.fences],
  rules: {
    brNoLine: p.someLine(loop),
    lnBranch: p.noBranch(loop),
    lnCross: p.noCrossing(loop),
    nmLineNe: p.every(p.cellsWith(p.numbers, 0, 4), p.sides(loop), p.value(p.numbers)),
    lnPlLoop: p.oneLoop(loop),
    lnDeadEnd: p.noDeadEnd(loop),
    cxNoLine: p.whenFlag("f", p.noneOf(p.not(p.endsOf(loop)))),
    xNumberRange: p.noneOf(p.cellsWith(p.numbers, 5, Infinity)),
  },
});
