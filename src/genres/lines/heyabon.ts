import * as p from "../../vocabulary.js";
import { text } from "./heyabon.text.js";
import { moveRules, moves } from "./moving.js";

const notes = p.choice(p.table(p.pencil, "0 1 2 3 4"), [p.table(p.pencil, "16 17 18 19 20"), p.implied(p.ticks(), 1)]);

const [oneMoveEach, laIsolate] = moveRules(p.numbers);
const circles = p.filled(p.moved(p.numbers));

export const heyabon = p.defineGenre({
  id: "heyabon",
  text,
  layout: [{ file: p.circledNumbers.file }, { file: notes }, p.walls, { url: p.circledNumbers.url }, p.lines],
  gestures: null,
  aids: [p.showsMoved(p.numbers)],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...oneMoveEach,
    laCurve: p.every(moves, p.uncounted(p.lesser(p.width, p.height)), 1),
    laLenNe: p.every(moves, p.sum(p.size, -1), p.clue),
    bkObjNotSym: p.every(p.rooms, p.asymmetry(circles, { inAnyRegion: true }), 0),
    bkNoNum: p.every(p.rooms, p.count(circles), p.atLeast(1)),
    nmNoMove: p.coveredBy(p.cellsWith(p.numbers, 1, Infinity), p.visited),
    laIsolate,
    xMirroredAbroad: p.every(p.rooms, p.asymmetry(circles), 0),
  },
});
