import * as p from "../../vocabulary.js";
import { text } from "./curvedata.text.js";

const [figures, lines] = p.drawings();

const paths = p.pathsOf(p.steps);
const clueCount = p.count(p.filled(figures));

export const curvedata = p.defineGenre({
  id: "curvedata",
  text,
  layout: [figures, lines],
  rules: {
    shMultiple: p.every(paths, clueCount, p.atMost(1)),
    shIncorrect: p.every(p.where(paths, clueCount, 1), p.fitsDrawing(p.steps, figures), 1),
    shNone: p.every(paths, clueCount, p.atLeast(1)),
    ceNoLine: p.coveredBy(p.not(p.cellsWith(figures, p.Clue.empty)), p.visited),
    xLineThroughWall: p.noLinks(p.both(p.steps, p.walled)),
  },
});
