import { check, genres, parse } from "pencilcheck";
import { confirm, figure, geometricMean, loadPzpr, median, printTable, race, times } from "../measure.js";
import { ownTenByTen, solvedNearTen } from "../workloads.js";

/** Below this many cells, most of our time is the same for any board. */
const SMALL = 50;

const pzpr = loadPzpr();
const ours = (puzzle) => confirm(check(puzzle).complete);
const setOf = (id, entries) => ({
  id,
  texts: entries.map(({ text }) => text),
  cells: median(entries.map(({ cells }) => cells)),
});
const sets = genres.map(({ id }) => setOf(id, solvedNearTen(id)));
const larger = sets.filter(({ cells }) => cells < SMALL).map(({ id }) => setOf(id, ownTenByTen(id)));

// Shared code has met every genre before any is timed, as in a mixed batch.
for (let round = 0; round < 200; round++) for (const { texts } of sets) texts.forEach(ours);

function measure({ id, texts, cells }) {
  const reused = pzpr && new pzpr.Puzzle();
  const { text, open, pzprText, pzprOpen } = race({
    text: [texts, ours],
    open: [texts.map((file) => parse(file)), ours],
    // A reused instance keeps flags and some clues of the board before, so its verdicts are confirmed on the open boards only.
    pzprText: pzpr && [texts, (file) => reused.open(file).check(true)],
    pzprOpen: pzpr && [
      texts.map((file) => new pzpr.Puzzle().open(file)),
      (puzzle) => confirm(puzzle.check(true).complete),
    ],
  });
  return { id, cells, text, open, textRatio: pzprText / text, openRatio: pzprOpen / open };
}

function report(title, results) {
  printTable(
    `${title} (µs a board)`,
    ["Genre", "Cells", "Text to verdict", "Against pzprjs", "An open board", "Against pzprjs"],
    results.map(({ id, cells, text, open, textRatio, openRatio }) => [
      id,
      cells,
      figure(text),
      times(textRatio),
      figure(open),
      times(openRatio),
    ]),
  );
  for (const [name, key] of Object.entries({ "Text to verdict": "textRatio", "An open board": "openRatio" })) {
    const ratios = results.map((result) => result[key]);
    console.log(`\n${name}: geometric mean ${times(geometricMean(ratios))}, least ${times(Math.min(...ratios))}.`);
  }
}

report("Each genre's solved boards nearest 10×10", sets.map(measure));
report("Where those are small, our own of 10×10", larger.filter(({ texts }) => texts.length > 0).map(measure));
