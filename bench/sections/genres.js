import { check, genres, parse } from "../../dist/index.js";
import { confirm, figure, geometricMean, loadPzpr, printTable, race, times } from "../measure.js";
import { solvedNearTen } from "../workloads.js";

const pzpr = loadPzpr();
const ours = (puzzle) => confirm(check(puzzle).complete);
const sets = genres.map(({ id }) => ({ id, texts: solvedNearTen(id).map(({ text }) => text) }));

// Shared code has met every genre before any is timed, as in a mixed batch.
for (let round = 0; round < 200; round++) for (const { texts } of sets) texts.forEach(ours);

const results = sets.map(({ id, texts }) => {
  const reused = pzpr && new pzpr.Puzzle();
  const { text, open, pzprText, pzprOpen } = race({
    text: [texts, ours],
    open: [texts.map((file) => parse(file)), ours],
    pzprText: pzpr && [texts, (file) => confirm(reused.open(file).check(true).complete)],
    pzprOpen: pzpr && [
      texts.map((file) => new pzpr.Puzzle().open(file)),
      (puzzle) => confirm(puzzle.check(true).complete),
    ],
  });
  return { id, text, open, textRatio: pzprText / text, openRatio: pzprOpen / open };
});

printTable(
  "Each genre's solved boards nearest 10×10 (µs a board)",
  ["Genre", "Text to verdict", "Against pzprjs", "An open board", "Against pzprjs"],
  results.map(({ id, text, open, textRatio, openRatio }) => [
    id,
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
