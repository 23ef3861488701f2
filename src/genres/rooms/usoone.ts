import * as p from "../../vocabulary.js";
import { text } from "./usoone.text.js";

/** The player may note a number as true or as false. */
const note = p.table(p.pencil, "o x", 1);
const ruledOut = p.table(p.shading, "+", p.Mark.ruledOut);
const file = p.choice(".", p.table(p.shading, "1", p.Mark.drawn), ruledOut, note, [ruledOut, note]);

const truthful = [0, 1, 2, 3, 4]
  .map((count) => p.both(p.cellsWith(p.numbers, count), p.withNeighbours(p.shaded, count)))
  .reduce((some, next) => p.either(some, next));
const liars = p.except(p.numbered, truthful);

export const usoone = p.defineGenre({
  id: "usoone",
  text,
  layout: [p.roomGrid, p.smallNumbers, { ...p.shadingAround(p.numbers), file }, p.pencilLines],
  gestures: p.firstGesture(
    p.withButton("left", p.ticksNumber("press", p.pencil, 2)),
    p.shades({ chequered: true }),
    p.ticksNumber("release", p.pencil, 2),
  ),
  rules: {
    csAdjacent: p.noneAdjacent(p.shaded),
    cuDivideRB: p.connected(p.unshaded),
    bkLiarNe1: p.every(p.rooms, p.count(liars), 1),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
