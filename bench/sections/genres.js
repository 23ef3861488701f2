import { check, genres, toFile } from "../../dist/index.js";
import { confirm, figure, flat, geometricMean, loadPzpr, printTable, race, times } from "../measure.js";
import { createRandom, range } from "../random.js";
import { solvedBoard } from "../solved/index.js";

const pzpr = loadPzpr();
const random = createRandom(1);
const ours = (text) => confirm(check(text).complete);

const sets = genres.map(({ id }) => {
  const boards = (side, count) => range(count).map(() => solvedBoard(id, side, random));
  const [small, large] = [boards(10, 300), boards(100, 4)];
  const textsOf = (list) => list.map((board) => flat(toFile(board)));
  return {
    id,
    small: textsOf(small),
    large: textsOf(large),
    smallCells: small[0].cols ** 2,
    largeCells: large[0].cols ** 2,
  };
});

// Shared code has met every genre before any is timed, as in a mixed batch.
for (const { small } of sets) small.forEach(ours);

const results = sets.map(({ id, small, large, smallCells, largeCells }) => {
  const reused = pzpr && new pzpr.Puzzle();
  const timings = race({
    small: [small, ours],
    large: [large, ours],
    theirs: pzpr && [small.slice(0, 20), (text) => confirm(reused.open(text).check(true).complete)],
  });
  return {
    id,
    ...timings,
    ratio: timings.theirs / timings.small,
    growth: timings.large / largeCells / (timings.small / smallCells),
  };
});

printTable(
  "Every genre, text to verdict (µs a board)",
  ["Genre", "10×10", "pzprjs", "Ratio", "100×100", "Time a cell, against 10×10"],
  results.map(({ id, small, large, theirs, ratio, growth }) => [
    id,
    figure(small),
    figure(theirs),
    times(ratio),
    figure(large),
    times(growth),
  ]),
);
const ratios = results.map(({ ratio }) => ratio);
console.log(`\nAgainst pzprjs: geometric mean ${times(geometricMean(ratios))}, least ${times(Math.min(...ratios))}.`);
console.log(`Time a cell at ten times the side: at most ${times(Math.max(...results.map(({ growth }) => growth)))}.`);
