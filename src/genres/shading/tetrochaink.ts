import * as p from "../../vocabulary.js";
import { cellDots, majorityDots, majorityRules } from "./majority-dots.js";
import { text } from "./tetrochaink.text.js";
import { chainRules } from "./tetromino-chain.js";

const dotRules = majorityRules({ inCells: true });

export const tetrochaink = p.defineGenre({
  id: "tetrochaink",
  text,
  layout: [majorityDots(cellDots), p.shading],
  rules: {
    csGt4: chainRules.csGt4,
    bsSameShape: chainRules.bsSameShape,
    csDotWhite: dotRules.csDotWhite,
    csLt4: chainRules.csLt4,
    csDotBlack: dotRules.csDotBlack,
    csDotGray: dotRules.csDotGray,
    csDivide: chainRules.csDivide,
  },
});
