import * as p from "../../vocabulary.js";
import { text } from "./lookair.text.js";
import { noEqualsInSight } from "./square-blocks.js";

const blocks = p.regionsOf(p.shaded);

export const lookair = p.defineGenre({
  id: "lookair",
  text,
  layout: [p.digitsIn(p.numbers), p.shading],
  rules: {
    brNoShade: p.someOf(p.shaded),
    csNotSquare: p.allSquares(blocks),
    lookairBC: noEqualsInSight(p.shaded, blocks),
    nmShade5Ne: p.everyClue(p.sum(p.neighbours(p.shaded), p.howMany(p.shaded))),
  },
});
