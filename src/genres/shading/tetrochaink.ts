import * as p from "../../vocabulary.js";
import { cellDots, majorityDots, majorityRules } from "./majority-dots.js";
import { text } from "./tetrochaink.text.js";

const dotRules = majorityRules({ inCells: true });

export const tetrochaink = p.defineGenre({
  id: "tetrochaink",
  text,
  layout: [majorityDots(cellDots), p.shading],
  rules: {
    csGt4: p.tetrominoChain.csGt4,
    bsSameShape: p.tetrominoChain.bsSameShape,
    csDotWhite: dotRules.csDotWhite,
    csLt4: p.tetrominoChain.csLt4,
    csDotBlack: dotRules.csDotBlack,
    csDotGray: dotRules.csDotGray,
    csDivide: p.tetrominoChain.csDivide,
  },
});
