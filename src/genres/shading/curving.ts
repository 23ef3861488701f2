import * as p from "../../vocabulary.js";
import { text } from "./curving.text.js";

const plane = p.cellPlane("circles", "pearls", "clue", 1);
const circles = p.filled(plane);

const [rows, columns] = [p.rowsOf(p.unshaded), p.columnsOf(p.unshaded)];
const seeingOne = (runs: p.Fact<p.Regions>): p.Fact<p.Mask> => p.cellsOf(p.reaching(runs, p.count(circles), 1));

export const curving = p.defineGenre({
  id: "curving",
  text,
  layout: [{ file: p.table(plane, ". 1"), url: p.urlPacked(plane) }, p.shadingAround(plane), p.pencilLines],
  gestures: p.shades({ chequered: true, bare: circles }),
  rules: {
    csAdjacent: p.noneAdjacent(p.shaded),
    cuDivideRB: p.connected(p.unshaded),
    curvingNoTurns: p.allOf(...[rows, columns].map((runs) => p.atMostOneIn(runs, circles))),
    curvingOneTurn: p.coveredBy(p.both(seeingOne(rows), seeingOne(columns)), circles),
    xClueShaded: p.noneOf(p.shaded, circles),
  },
});
