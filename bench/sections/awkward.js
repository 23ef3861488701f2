import { check, conflicts, createBoard } from "pencilcheck";
import { PATTERNS, awkwardBoard } from "../awkward.js";
import { figure, median, printTable, times } from "../measure.js";
import { chosenGenres } from "../workloads.js";

// Both are multiples of 4, so that the spiral ends the same way and breaks the same rules.
const LARGE = 4 * Math.round(Number(process.env.AWKWARD_SIDE ?? 1000) / 4);
const SMALL = 4 * Math.floor(LARGE / 16);

const MOST_GROWTH = 2;

/** Every rule runs and marks its offences, under both `check` and `conflicts`. */
function msFor(board) {
  const started = performance.now();
  check(board, { all: true });
  conflicts(board);
  return performance.now() - started;
}

/** The best of a few runs. One that looks like an outlier gets more, as the large boards are too many to run each often. */
function measure(genre, pattern) {
  const [small, large] = [SMALL, LARGE].map((side) => awkwardBoard(createBoard, genre, pattern, side));
  if (!large) return [];
  let [smallMs, ms] = [Math.min(msFor(small), msFor(small)), Infinity];
  for (let round = 1; ; round++) {
    [smallMs, ms] = [Math.min(smallMs, msFor(small)), Math.min(ms, msFor(large))];
    const growth = ms / smallMs / (LARGE / SMALL) ** 2;
    if (growth <= MOST_GROWTH || round === 3) return [{ id: genre.id, ms, growth }];
  }
}

const rows = Object.entries(PATTERNS).map(([name, pattern]) => {
  const results = chosenGenres.flatMap((genre) => measure(genre, pattern));
  const over = results.filter(({ growth }) => growth > MOST_GROWTH);
  const worst = (key) => results.reduce((a, b) => (a[key] > b[key] ? a : b));
  const middle = (key) => median(results.map((result) => result[key]));
  return [
    name,
    figure(middle("ms")),
    `${figure(worst("ms").ms)} (${worst("ms").id})`,
    times(middle("growth")),
    `${times(worst("growth").growth)} (${worst("growth").id})`,
    `${over.length} of ${results.length}`,
  ];
});

printTable(
  `Awkward boards of ${LARGE ** 2} cells`,
  ["Pattern", "Median ms", "Slowest", "Median growth", "Worst growth", `Over ${MOST_GROWTH}×`],
  rows,
);
console.log(
  `\nGrowth is the time for a cell against that on a board of ${SMALL ** 2} cells: 1× is linear, and the cube of the side would be 4×.`,
);
