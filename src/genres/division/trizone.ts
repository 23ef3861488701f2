import * as p from "../../vocabulary.js";
import { tileClues, tileLayers, tilesOf } from "./shaded-tiles.js";
import { tileStrokes } from "./tile-strokes.js";
import { text } from "./trizone.text.js";

const { areas, tiles, singles } = tilesOf(3);
const given = p.either(p.holeCells, p.clues);

export const trizone = p.defineGenre({
  id: "trizone",
  text,
  layout: [p.flag("g"), ...tileLayers(given)],
  bareAnswer: "regions",
  gestures: tileStrokes({ joinsCells: true }),
  rules: {
    bkUnshade: p.coveredBy(singles, p.shaded),
    csAdjacent: p.noneAdjacent(p.shaded),
    bkSizeLt3: p.every(areas, p.size, p.otherThan(2)),
    bkNumGe2: p.atMostOneIn(tiles, tileClues),
    bkNoNum: p.whenFlag("g", p.eachHolds(tiles, tileClues), false),
    nmShadeNe: p.every(tiles, p.bordering(p.shaded), p.clue),
    bkSizeGt3: p.every(areas, p.size, p.atMost(3)),
    xClueShaded: p.noneOf(p.shaded, given),
  },
});
