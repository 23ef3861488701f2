import * as p from "../../vocabulary.js";
import { text } from "./tachibk.text.js";
import { blocks, overlaid, surplus } from "./twin-blocks.js";
import { dividingLine, innerCorners, isBetweenGrids } from "./twin-grids.js";

const isOdd = ({ cols }: p.Scene): boolean => cols % 2 === 1;
const isEven = (scene: p.Scene): boolean => !isOdd(scene);

const pencils = p.writesCandidates(({ cols, rows }) => (cols * rows) >> 2);

export const tachibk = p.defineGenre({
  id: "tachibk",
  text,
  layout: [p.numbers, p.borders, p.candidates, dividingLine()],
  gestures: p.firstGesture(p.drawsWalls({ bare: isBetweenGrids }), pencils),
  rules: {
    ceOverlap: p.onlyIf(isEven, p.allDiffer(overlaid, p.size)),
    bkSizeLt: p.everyClue(p.regionSize(blocks), p.atLeast, p.positive()),
    bkSizeGt: p.everyClue(p.regionSize(blocks), p.atMost, p.positive()),
    bankNe: p.onlyIf(isEven, p.every(blocks, surplus, p.atMost(0))),
    bdDeadEnd: p.noDeadEnd(p.drawnWalls, innerCorners),
    xNumberRange: p.noZero(p.numbers),
    xOddWidth: p.onlyIf(isOdd, p.someOf(p.not(p.allCells))),
  },
});
