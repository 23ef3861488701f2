import * as p from "../../vocabulary.js";
import { clueLayer, counts, noneAlongStrip, shapesCounted, showsShapes, steps } from "./shape-counts.js";
import { notingShapes } from "./shape-cursor.js";
import { text } from "./ubahn.text.js";

export const ubahn = p.defineGenre({
  id: "ubahn",
  text,
  layout: [clueLayer(), p.lines],
  gestures: notingShapes(counts.gestures!, p.drawsLines({ barred: p.besideAny(p.holeCells) })),
  aids: [showsShapes],
  rules: {
    brNoLine: p.someLine(steps),
    exCurveNe: shapesCounted(p.Exits.turn),
    exStraightNe: p.allOf(shapesCounted(p.Exits.straight), noneAlongStrip(p.Exits.straight)),
    exJunctionNe: shapesCounted(p.Exits.three),
    exCrossNe: shapesCounted(p.Exits.four),
    lnDeadEnd: p.noDeadEnd(steps, p.not(p.holeCells)),
    lnPlLoop: p.linesConnected(steps),
    xLineOnClue: p.noneOf(p.visited, p.holeCells),
  },
});
