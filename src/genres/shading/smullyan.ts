import * as p from "../../vocabulary.js";
import { text } from "./smullyan.text.js";

const [liars, truthful] = [p.both(p.numbered, p.shaded), p.both(p.numbered, p.unshaded)];

export const smullyan = p.defineGenre({
  id: "smullyan",
  text,
  layout: [p.numbers, p.shading, p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    nmShadeEq: p.every(liars, p.sum(p.around(p.shaded), 1), p.otherThan(p.clue)),
    nmShadeGt: p.every(truthful, p.around(p.shaded), p.clue),
  },
});
