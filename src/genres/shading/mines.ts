import * as p from "../../vocabulary.js";
import { text } from "./mines.text.js";

const look: p.Look = {
  glyphs: {
    [p.Mark.drawn]: [{ shape: "circle", tone: "shade", size: 0.7, char: "#" }],
    [p.Mark.ruledOut]: [p.EMPTY_DOT],
  },
};

export const mines = p.defineGenre({
  id: "mines",
  text,
  layout: [p.numbers, p.marks(p.plane({ ...p.shading, look }), p.numbers)],
  gestures: p.shades({ bare: p.clues }),
  rules: {
    nmMinesNe: p.everyClue(p.around(p.shaded)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
