import * as p from "../../vocabulary.js";
import { text } from "./context.text.js";
import { atCorners } from "./diagonal-neighbours.js";

export const context = p.defineGenre({
  id: "context",
  text,
  layout: [p.numbers, p.shading, p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    nmShadeDiagNe: p.every(p.both(p.numbered, p.shaded), atCorners(p.shaded), p.clue),
    nmUnshadeAdjNe: p.every(p.both(p.numbered, p.unshaded), p.neighbours(p.shaded), p.clue),
  },
});
