import * as p from "../../vocabulary.js";
import { walledElls } from "./ells.js";
import { text } from "./loute.text.js";

const [CIRCLE, UNKNOWN] = [5, 6];
const signs = p.arrowsAnd({ shape: "circle", tone: "paper" }, { shape: "text", text: "?" });
const signLayer: p.Layer = {
  file: p.choice(p.table(signs, ". 1 2 3 4 5 -"), p.table(signs, { 0: 0, o: CIRCLE })),
  url: p.choice(p.alphabet(signs, "012345"), p.table(signs, ".", UNKNOWN)),
};

const { rules } = walledElls(p.cellsWith(signs, CIRCLE));

export const loute = p.defineGenre({
  id: "loute",
  text,
  layout: [signLayer, p.borders],
  rules: {
    arBlkEdge: rules.arBlkEdge,
    arNotPtCnr: rules.arNotPtCnr,
    ciNotOnCnr: rules.ciNotOnCnr,
    bdDeadEnd: p.noDanglingWall(),
    bkNotLshape: rules.bkNotLshape,
    xArrowOffBoard: rules.xArrowOffBoard,
  },
});
