import * as p from "../../vocabulary.js";
import { text } from "./isowatari.text.js";
import { circlesAmongHoles, dotsThenShading } from "./twice-listed.js";

const blockSize = p.boardNumber({ name: "size", min: 1 }, 1);
const circles = p.pearls();
// A circle that was left in a hole means nothing.
const [white, black] = [1, 2].map((colour) => p.except(p.cellsWith(circles, colour), p.holeCells));

const barred = p.either(white, p.holeCells);
const open = p.except(p.unshaded, p.holeCells);
const blocks = p.regionsOf(p.shaded);

export const isowatari = p.defineGenre({
  id: "isowatari",
  text,
  layout: [blockSize, ...circlesAmongHoles(circles), ...dotsThenShading(p.shadingAround(barred))],
  gestures: p.shades({ undotted: p.either(black, p.holeCells) }),
  rules: {
    circleUnshade: p.coveredBy(black, p.shaded),
    circleShade: p.noneOf(p.shaded, white),
    cuDivide: p.connected(open),
    cu2x2: p.no2x2(open),
    csGtN: p.every(blocks, p.size, p.atMost(p.boardValue(blockSize))),
    csLtN: p.every(blocks, p.size, p.atLeast(p.boardValue(blockSize))),
    xClueShaded: p.noneOf(p.shaded, p.holeCells),
  },
});
