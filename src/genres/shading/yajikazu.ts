import * as p from "../../vocabulary.js";
import { text } from "./yajikazu.text.js";

const truthful = p.both(p.filled(p.arrows), p.unshaded);

export const yajikazu = p.defineGenre({
  id: "yajikazu",
  text,
  layout: [p.arrowNumbers, p.shading, p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    anShadeNe: p.every(truthful, p.alongArrow(p.shaded), p.clue),
  },
});
