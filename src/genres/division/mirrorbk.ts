import * as p from "../../vocabulary.js";
import { areasAmongWalls, doubleLine, drawsAmongWalls } from "./given-walls.js";
import { text } from "./mirrorbk.text.js";
import { idsStayJoined } from "./numbered-areas.js";
import { reflectedIn } from "./reflections.js";

const mirrors = p.plane({ ...p.walls, look: doubleLine() });

/** A mirror is a wall without saying. */
const file = p.tokens(
  p.choice([p.implied(mirrors, 1), p.table(p.borders, { 0: 0, "-1": 2 })], p.table(p.borders, "2 1 -2 3")),
  {
    simplify: ([mirror, mark]) => [mirror, mirror ? mark & p.Mark.ruledOut : mark],
  },
);

const blocks = areasAmongWalls();

export const mirrorbk = p.defineGenre({
  id: "mirrorbk",
  text,
  layout: [p.numbers, { ...p.borders, file, url: p.walls.url }],
  gestures: drawsAmongWalls,
  rules: {
    bkNumGe2: p.atMostOneIn(blocks, p.clues),
    bkSizeNe: p.every(blocks, p.size, p.from(1, p.clue)),
    bkMirror: reflectedIn(p.walled, blocks),
    bdUnused: p.noNeighbours(p.insideOne(blocks, p.walled)),
    xNumberRange: p.noZero(p.numbers),
    xRegionParted: idsStayJoined(blocks),
  },
});
