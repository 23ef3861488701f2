import { writeFileSync } from "node:fs";
import { check, toFile } from "pencilcheck";
import { confirm, figure, flat, loadPzpr, printTable, race, times } from "../measure.js";
import { checkPlain } from "../plain-kuroclone.js";
import { logLogPlot } from "../plot.js";
import { createRandom, range } from "../random.js";
import { generatedKuroclone } from "../workloads.js";

const pzpr = loadPzpr();
const random = createRandom(1);
const COUNTS = { 10: 200, 30: 60, 100: 20, 300: 5, 1000: 2 };

const results = Object.entries(COUNTS).map(([key, count]) => {
  const side = Number(key);
  const boards = range(count).map(() => generatedKuroclone(side, random));
  const texts = boards.map((board) => flat(toFile(board)));
  // pzprjs needs most of a second for 100×100, and over a minute for 300×300.
  const few = pzpr && side <= 100 && texts.slice(0, { 10: count, 30: 6, 100: 1 }[side]);
  const reused = few && new pzpr.Puzzle();
  const opened = few && few.map((text) => new pzpr.Puzzle().open(text));
  const timings = race(
    {
      text: [texts, (text) => confirm(check(text).complete)],
      open: [boards, (board) => confirm(check(board).complete)],
      plain: [texts, (text) => confirm(checkPlain(text) === null)],
      pzprText: few && [few, (text) => confirm(reused.open(text).check(true).complete)],
      pzprOpen: few && [opened, (puzzle) => confirm(puzzle.check(true).complete)],
    },
    { rounds: side === 10 ? 21 : 9, roundMs: 80 },
  );
  return { side, ...timings };
});

printTable(
  "Kuroclone, text to verdict (µs a board)",
  ["Board", "pencilcheck", "ns a cell", "Plain JavaScript", "Ratio", "pzprjs", "Ratio"],
  results.map(({ side, text, plain, pzprText }) => [
    `${side}×${side}`,
    figure(text),
    figure((1000 * text) / side ** 2),
    figure(plain),
    times(plain / text),
    figure(pzprText),
    times(pzprText / text),
  ]),
);
printTable(
  "Kuroclone, an open board (µs a board)",
  ["Board", "pencilcheck", "pzprjs", "Ratio"],
  results.map(({ side, open, pzprOpen }) => [
    `${side}×${side}`,
    figure(open),
    figure(pzprOpen),
    times(pzprOpen / open),
  ]),
);

if (process.argv.includes("--save")) {
  const series = (key) => results.filter((result) => result[key]).map((result) => [result.side ** 2, result[key]]);
  const lines = {
    pzprjs: series("pzprText"),
    "plain JavaScript": series("plain"),
    pencilcheck: series("text"),
    "pencilcheck, open board": series("open"),
  };
  writeFileSync(
    new URL("../../docs/performance.svg", import.meta.url),
    logLogPlot("Kuroclone, from text to verdict", lines),
  );
}
