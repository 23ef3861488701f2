import * as p from "../../vocabulary.js";
import { noEqualAdjacent } from "./equal-neighbours.js";
import { questionMarks, values } from "./latin.js";
import * as s from "./sparse.js";
import { togglingKeys, writesMarked } from "./typing.js";
import { text } from "./view.text.js";

/** A 0 is a number here, so it is no blank in an answer. */
const marked = s.markedEntries({ ...s.circlesAndCrosses, symbols: { ...s.circlesAndCrosses.symbols, 0: 0 } });

const empty = p.not(s.occupied);
const [rows, columns] = [p.rowsOf(empty), p.columnsOf(empty)];

/** The empty cells that a number sees. */
const sight: p.Measure = (places, scene) => ({
  ...p.sum(p.view(empty), -1)(places, scene),
  paint(brush) {
    for (const way of p.DIRECTIONS) {
      const runs = scene.get(way > p.Direction.down ? rows : columns);
      brush.regions(runs, runs.idsAt(places.cells().step(way)));
    }
  },
});

export const view = p.defineGenre({
  id: "view",
  text,
  layout: [p.numbers, s.withPencil(marked, { suffix: p.CANDIDATES })],
  gestures: writesMarked(marked, {
    lowest: 0,
    highest: ({ cols, rows }) => Math.min(cols + rows - 2, 999),
    keys: togglingKeys,
  }),
  rules: {
    brNoValidNum: p.someOf(s.known),
    nmAdjacent: noEqualAdjacent(values),
    nmSumViewNe: p.every(s.known, sight, p.value(values)),
    nmDivide: p.connected(s.occupied),
    ceSuspend: p.noneOf(s.pending),
    xClueChanged: s.cluesKept(),
    xHiddenNumber: p.whenAny(questionMarks, p.allOf(s.guessesAre(sight), noEqualAdjacent(s.unveiledBy(sight)))),
  },
});
