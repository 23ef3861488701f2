import * as p from "../../vocabulary.js";
import { noRunAcrossTwoWalls } from "./sightlines.js";
import { text } from "./sumiwake.text.js";

const [WHITE, BLACK] = [1, 2];

// Any other number is no clue, and pzprjs hides it too.
const glyphs: p.Look["glyphs"] = {
  [WHITE]: [{ shape: "circle", tone: "paper", size: 0.6 }],
  [BLACK]: [
    { shape: "circle", tone: "paper", size: 0.68, char: "" },
    { shape: "circle", tone: "ink", size: 0.54 },
  ],
  "*": [],
};
const circles = p.numbersIn(p.numberPlane("numbers", { on: "corners", look: { glyphs } }), p.cornerNumbers.url);

// A URL has the walls after the circles, and a file before them.
const { url, ...wallsInFile } = p.wallsSince(1);

const covered = p.cellsAtCorner(p.shaded);

export const sumiwake = p.defineGenre({
  id: "sumiwake",
  text,
  layout: [wallsInFile, circles, { url }, p.shading, p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    csGt1: p.every(p.cellsWith(circles, WHITE), covered, p.atMost(1)),
    csLt1: p.every(p.cellsWith(circles, WHITE), covered, p.atLeast(1)),
    csLt2: p.every(p.cellsWith(circles, BLACK), covered, p.atLeast(2)),
    bkUnshadeConsecGt3: noRunAcrossTwoWalls,
  },
});
