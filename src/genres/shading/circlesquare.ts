import * as p from "../../vocabulary.js";
import { text } from "./circlesquare.text.js";

const circles = p.pearls();
const [white, black] = [p.cellsWith(circles, 1), p.cellsWith(circles, 2)];
const areas = p.regionsOf(p.unshaded);

export const circlesquare = p.defineGenre({
  id: "circlesquare",
  text,
  layout: [circles, p.shadingAround(white)],
  gestures: p.shades({ undotted: black }),
  rules: {
    brNoShade: p.someOf(p.shaded),
    circleShade: p.noneOf(p.shaded, white),
    circleUnshade: p.coveredBy(black, p.shaded),
    cs2x2: p.no2x2(p.shaded),
    csDivide: p.connected(p.shaded),
    cuNotSquare: p.allSquares(areas),
  },
});
