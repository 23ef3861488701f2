import * as p from "../../vocabulary.js";
import { text } from "./lapaz.text.js";
import { tileClues, tileLayers, tilesOf } from "./shaded-tiles.js";
import { tileStrokes } from "./tile-strokes.js";

const LIAR = "l";

const { areas, tiles, singles } = tilesOf(2);

/** Numbers that may lie can be shaded. */
const barred = p.formula((scene) => {
  const mayLie = scene.given(({ extras }) => +extras.flags.includes(LIAR));
  return scene.get(p.holeCells).orUnless(mayLie, scene.get(p.either(p.holeCells, p.clues)));
});

/** The numbers in dominoes of some extent count the shaded cells of their line, as far as a hole. */
function countsAlong(linesOf: typeof p.rowsOf, extent: p.Measure): p.Rule {
  const numbers = p.both(p.numbered, p.cellsOf(p.where(tiles, extent, p.atLeast(2))));
  return p.everyClue(p.ofRegion(linesOf(p.not(p.holeCells)), p.count(p.shaded)), undefined, numbers);
}

export const lapaz = p.defineGenre({
  id: "lapaz",
  text,
  layout: [p.flag(LIAR), ...tileLayers(barred)],
  bareAnswer: "regions",
  gestures: tileStrokes({ joinsCells: false }),
  rules: {
    nmLt1: p.whenFlag(LIAR, p.noneOf(tileClues, singles), false),
    bkUnshade: p.coveredBy(singles, p.shaded),
    csAdjacent: p.noneAdjacent(p.shaded),
    nmShadeNe: p.allOf(countsAlong(p.rowsOf, p.width), countsAlong(p.columnsOf, p.height)),
    bkSizeGt2: p.every(areas, p.size, p.atMost(2)),
    xClueShaded: p.noneOf(p.shaded, p.holeCells),
  },
});
