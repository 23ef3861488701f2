import * as p from "../../vocabulary.js";
import { text } from "./juosan.text.js";

const bar = (turn: number, char: string): p.Glyph[] => [{ shape: "stroke", turn, size: 1, char }];
const plane = p.plane({ name: "bars", role: "answer", max: 2, look: { glyphs: { 1: bar(2, "│"), 2: bar(0, "─") } } });
// "-" may also repeat a question mark, so `answerOf` writes the last two.
const bars = p.symbols(plane, p.choice(p.table(plane, "0 1 2"), "."), { 1: 1, 2: 2, "|": 1, "-": 2, "│": 1, "─": 2 });

const [upright, level] = [p.marked(plane, 1), p.marked(plane, 2)];
const sideBySide = [p.rowsOf(upright), p.columnsOf(level)];
const majority = p.greater(p.count(upright), p.count(level));

export const juosan = p.defineGenre({
  id: "juosan",
  text,
  layout: [p.roomGrid, p.roomNumbers, bars],
  rules: {
    baParaGe3: p.allOf(...sideBySide.map((runs) => p.every(runs, p.size, p.atMost(2)))),
    bkMajorBarGt: p.every(p.rooms, majority, p.atMost(p.clue)),
    bkMajorBarLt: p.every(p.rooms, majority, p.atLeast(p.clue)),
    ceNoBar: p.coveredBy(p.allCells, p.filled(plane)),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
