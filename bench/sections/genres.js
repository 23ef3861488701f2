import { readFileSync } from "node:fs";
import { join } from "node:path";
import { check, parse } from "pencilcheck";
import { ROOT } from "../boards.js";
import { reportByGenre } from "../by-genre.js";
import { confirm, figure, geometricMean, loadPzpr, median, printTable, race, times } from "../measure.js";
import { chosenGenres, ownTenByTen, solvedNearTen } from "../workloads.js";

/** Below this many cells, most of our time is the same for any board. */
const SMALL = 50;

const pzpr = loadPzpr();
const ours = (puzzle) => confirm(check(puzzle).complete);
const setOf = (id, entries) => ({
  id,
  texts: entries.map(({ text }) => text),
  cells: median(entries.map(({ cells }) => cells)),
});
const sets = chosenGenres.map(({ id }) => setOf(id, solvedNearTen(id)));

// Shared code has met every genre before any is timed, as in a mixed batch.
for (let round = 0; round < 200; round++) for (const { texts } of sets) texts.forEach(ours);

function measure({ id, texts, cells }) {
  const reused = pzpr && new pzpr.Puzzle();
  const { text, open, pzprText, pzprOpen } = race(
    {
      text: [texts, ours],
      open: [texts.map((file) => parse(file)), ours],
      // A reused instance keeps flags and some clues of the board before, so its verdicts are confirmed on the open boards only.
      pzprText: pzpr && [texts, (file) => reused.open(file).check(true)],
      pzprOpen: pzpr && [
        texts.map((file) => new pzpr.Puzzle().open(file)),
        (puzzle) => confirm(puzzle.check(true).complete),
      ],
    },
    { rounds: 5, roundMs: 25 },
  );
  return { id, cells, text, open, textRatio: pzprText / text, openRatio: pzprOpen / open };
}

const results = sets.map((set) => {
  const own = setOf(set.id, set.cells < SMALL ? ownTenByTen(set.id) : []);
  const nearest = measure(set);
  return { id: set.id, nearest, usual: own.texts.length > 0 ? measure(own) : nearest };
});

const cellsOf = ({ cells, text, textRatio, open, openRatio }) => [
  cells,
  figure(text),
  times(textRatio),
  figure(open),
  times(openRatio),
];
reportByGenre(
  "timings",
  "Timings by genre",
  "In µs a board, with the ratio against pzprjs. A genre whose boards are small has a second row, for our own of 10×10.",
  ["Genre", "Cells", "Text to verdict", "Ratio", "An open board", "Ratio"],
  results.flatMap(({ id, nearest, usual }) => [...new Set([nearest, usual])].map((result) => [id, ...cellsOf(result)])),
);

function summary(name, some) {
  const columns = ["textRatio", "openRatio"].flatMap((key) => {
    const least = some.reduce((a, b) => (a[key] <= b[key] ? a : b));
    return [times(geometricMean(some.map((result) => result[key]))), `${times(least[key])} (${least.id})`];
  });
  return [name, some.length, ...columns, some.filter(({ textRatio }) => textRatio < 80).length];
}

const released = new Set(
  readFileSync(join(ROOT, "test/released/boards.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).board.genre),
);
printTable(
  "Genre by genre, against pzprjs",
  ["Boards", "Genres", "From text: geometric mean", "Least", "Open: geometric mean", "Least", "Under 80× from text"],
  Object.entries({
    "Near 10×10, with our own for small ones": results.map(({ usual }) => usual),
    "The same, in the genres of version 0.1.0": results.flatMap(({ id, usual }) => (released.has(id) ? [usual] : [])),
    "The corpus's alone, however small": results.map(({ nearest }) => nearest),
  }).flatMap(([name, some]) => (some.length > 0 ? [summary(name, some)] : [])),
);
