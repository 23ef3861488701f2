import { check, genres, parse } from "pencilcheck";
import { hasCorpus } from "../boards.js";
import { confirm, figure, loadPzpr, printTable, race, times } from "../measure.js";
import { realMix, solvedNearTen } from "../workloads.js";

const pzpr = loadPzpr();
const mix = realMix();
const reused = pzpr && new pzpr.Puzzle();
const opened = mix.map(({ text, complete }) => ({
  board: parse(text),
  puzzle: pzpr && new pzpr.Puzzle().open(text),
  complete,
}));

// Shared code has met every genre, also those with no published board.
const everyGenre = genres.flatMap(({ id }) => solvedNearTen(id));
for (let round = 0; round < 50; round++) for (const { text } of everyGenre) confirm(check(text).complete);

const timings = race(
  {
    text: [mix, ({ text, complete }) => confirm(check(text).complete === complete)],
    open: [opened, ({ board, complete }) => confirm(check(board).complete === complete)],
    // A reused instance keeps flags and some clues of the board before, so its verdicts are confirmed on the open boards only.
    pzprText: pzpr && [mix, ({ text }) => reused.open(text).check(true)],
    // Our own codes fail a few boards that pzprjs passes.
    pzprOpen: pzpr && [opened, ({ puzzle, complete }) => confirm(puzzle.check(true).complete || !complete)],
  },
  { rounds: 7, roundMs: 400, warmUps: 2 },
);

printTable(
  `The real mix: ${mix.length} boards in ${new Set(opened.map(({ board }) => board.genre)).size} genres, of ${hasCorpus ? "the corpus" : "the project's own"} (µs a board)`,
  ["Work", "pencilcheck", "pzprjs", "Ratio"],
  [
    ["Text to verdict", timings.text, timings.pzprText],
    ["An open board", timings.open, timings.pzprOpen],
  ].map(([work, ours, theirs]) => [work, figure(ours), figure(theirs), times(theirs / ours)]),
);
