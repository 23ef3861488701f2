import * as p from "../../vocabulary.js";
import { text } from "./lightup.text.js";

const plane = p.cellPlane("lights", "lights", "answer", 2);
const lights = p.marked(plane, p.Mark.drawn);
const floor = p.not(p.clues);
const [rows, columns] = [p.rowsOf(floor), p.columnsOf(floor)];
const lit = p.either(p.meeting(rows, lights), p.meeting(columns, lights));

export const lightup = p.defineGenre({
  id: "lightup",
  urlId: "akari",
  aliases: ["bijutsukan"],
  text,
  layout: [p.oneGrid(p.blockNumbers, plane), p.pencilMarks(". -", { optional: true })],
  gestures: p.firstGesture(p.shades({ plane, bare: p.clues, most: 1 }), p.ticksNumber("release", p.pencil)),
  aids: [p.showsLit(lit)],
  rules: {
    akariDup: p.allOf(...[rows, columns].map((runs) => p.atMostOneIn(runs, lights))),
    nmAkariNe: p.everyClue(p.neighbours(lights)),
    ceDark: p.coveredBy(floor, lit),
    xLightOnBlock: p.noneOf(lights, p.clues),
  },
});
