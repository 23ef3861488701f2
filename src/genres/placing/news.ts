import * as p from "../../vocabulary.js";
import { arrowsIn, drawnArrows, givenArrows, sparseDirections } from "./arrow-signs.js";
import { entries, noRepeatInLines, values } from "./latin.js";
import { text } from "./news.text.js";
import { cluesKept, withPencil } from "./sparse.js";

const crosses = p.questionMarks;
const glyphs = Object.fromEntries([..."NSWE"].map((text, i) => [i + 1, [{ shape: "text", text } as const]]));
const given = givenArrows({ ...glyphs, [p.Clue.unknown]: [{ shape: "cross", size: 0.44 }] });
const symbols = { N: 1, S: 2, W: 3, E: 4, x: p.Clue.empty, X: p.Clue.empty };
const drawn = drawnArrows({ empty: "-", highestGiven: 4, signs: { part: "letters", symbols, glyphs } });

const shown = arrowsIn(values);
const letters = p.either(shown, arrowsIn(entries));

/** How much further its own way a letter lies than the other of its room, if that has just two. */
const lead: p.Measure = (places, scene) => {
  const [cells, rooms, all] = [places.cells(), scene.get(p.rooms), scene.get(letters).list()];
  const room = rooms.idsAt(cells);
  const others = all.grouped("sum", rooms.idsAt(all), rooms.length, 0).at(room).minus(cells);
  const isPair = rooms.counts(scene.get(letters)).at(room).equals(2);
  const mates = p.placesAt(isPair.choose(others.on(scene.grid), cells));
  const [south, east] = [p.row, p.column].map((axis) => axis(places, scene).least.minus(axis(mates, scene).least));
  const leads = [south.times(-1), south, east.times(-1), east];
  const amount = p.byDirection(scene.get(values).atCells(cells), (way) => leads[way - 1], 0);
  return { ...p.exact(amount, isPair), paint: (brush) => brush.points(mates.cells()) };
};

export const news = p.defineGenre({
  id: "news",
  text,
  layout: [p.flag("n"), p.roomGrid, sparseDirections(given), withPencil(drawn, { suffix: p.CANDIDATES })],
  choices: { entries: p.numbersUpTo(4) },
  rules: {
    bkNumGe3: p.every(p.rooms, p.count(letters), p.atMost(2)),
    nmDupRow: noRepeatInLines(values),
    arNotRelative: p.every(shown, lead, p.atLeast(1)),
    bkDivide: p.whenFlag("n", p.connected(p.not(shown))),
    arAlone: p.every(p.rooms, p.uncounted(p.count(letters)), p.otherThan(1)),
    bkNoNum: p.every(p.rooms, p.uncounted(p.count(letters)), p.atLeast(1)),
    xClueChanged: p.allOf(cluesKept(p.numbered), p.noneOf(letters, crosses)),
  },
});
