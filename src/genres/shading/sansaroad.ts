import * as p from "../../vocabulary.js";
import { majorityDots, majorityRules } from "./majority-dots.js";
import { polygon } from "./polygon-glyphs.js";
import { text } from "./sansaroad.text.js";

const look: p.Look = { glyphs: { 1: polygon(3, 0.34, "▽", { turn: 4, lower: -0.06 }) } };
const triangles = p.plane({ name: "triangles", look });

const forks = p.both(p.unshaded, p.filled(triangles));
const lanes = p.except(p.unshaded, p.filled(triangles));
const ways = p.neighbours(p.unshaded);

export const sansaroad = p.defineGenre({
  id: "sansaroad",
  text,
  layout: [majorityDots(triangles), p.shadingAround(triangles)],
  rules: {
    cuDivide: p.connected(p.unshaded),
    cuLt3: p.every(forks, ways, p.atLeast(3)),
    cuLt2: p.every(lanes, ways, p.atLeast(2)),
    ...majorityRules(),
    cuGt3: p.every(forks, ways, p.atMost(3)),
    cuGt2: p.every(lanes, ways, p.atMost(2)),
    cu2x2: p.no2x2(p.unshaded),
    xClueShaded: p.noneOf(p.shaded, p.filled(triangles)),
    xNoRoad: p.someOf(p.unshaded),
  },
});
