import { check, conflicts, createBoard, genres } from "../../dist/index.js";
import { PATTERNS, awkwardBoard } from "../awkward.js";
import { figure, median, printTable, race, times } from "../measure.js";

// Both are multiples of 4, so that the spiral ends the same way and breaks the same rules.
const LARGE = 4 * Math.round(Number(process.env.AWKWARD_SIDE ?? 1000) / 4);
const SMALL = 4 * Math.floor(LARGE / 16);

/** Every rule runs and marks its offences, under both `check` and `conflicts`. */
function work(board) {
  check(board, { all: true });
  conflicts(board);
}

const rows = Object.entries(PATTERNS).map(([name, pattern]) => {
  const results = genres.flatMap((genre) => {
    const [small, large] = [SMALL, LARGE].map((side) => awkwardBoard(createBoard, genre, pattern, side));
    if (!large) return [];
    const timings = race({ small: [[small], work], large: [[large], work] }, { rounds: 3, roundMs: 10, warmUps: 1 });
    return [{ id: genre.id, ms: timings.large / 1000, growth: timings.large / timings.small / (LARGE / SMALL) ** 2 }];
  });
  const worst = (key) => results.reduce((a, b) => (a[key] > b[key] ? a : b));
  const middle = (key) => median(results.map((result) => result[key]));
  return [
    name,
    figure(middle("ms")),
    `${figure(worst("ms").ms)} (${worst("ms").id})`,
    times(middle("growth")),
    `${times(worst("growth").growth)} (${worst("growth").id})`,
  ];
});

printTable(
  `Awkward boards of ${LARGE ** 2} cells, in every genre`,
  ["Pattern", "Median ms", "Slowest", "Median growth", "Worst growth"],
  rows,
);
console.log(
  `\nGrowth is the time for a cell against that on a board of ${SMALL ** 2} cells: 1× is linear, and the cube of the side would be 4×.`,
);
