import * as p from "../../vocabulary.js";
import { alikeAhead } from "./alike-ahead.js";
import { text } from "./outofsight.text.js";

/** Letters stand for the colours. */
const colours = p.numberPlane("letters", { labels: p.letters.labels });

export const outofsight = p.defineGenre({
  id: "outofsight",
  text,
  layout: [p.numbersWithArrows(colours), p.shading, p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    anShadeNe: p.every(p.both(p.numbered, p.unshaded), alikeAhead(colours), 0),
  },
});
