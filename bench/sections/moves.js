import { check, parse, toUrl } from "pencilcheck";
import { confirm, figure, flat, geometricMean, loadPzpr, printTable, race, times } from "../measure.js";
import { playInPzprjs } from "../pzprjs-moves.js";
import { solvedNearTen } from "../workloads.js";

/** The main genres of Pencil Puzzle Bench. */
const IDS = `country dbchoco firefly heyawake hitori kurodoko lightup lits mashu norinori nurikabe nurimaze nurimisaki
  sashigane shakashaka shikaku slither sudoku tapa yajilin`.split(/\s+/);

const TRIANGLE_CORNERS = { 2: [-0.5, 0.5], 3: [0.5, 0.5], 4: [0.5, -0.5], 5: [-0.5, -0.5] };

function cellMove({ holds }, value, x, y) {
  if (holds === "numbers") return value > 0 && `mouse,left,${x},${y};key,${value}`;
  if (holds !== "triangles") return value === 1 && `mouse,left,${x},${y}`;
  return value > 1 && `mouse,left,${x + TRIANGLE_CORNERS[value][0]},${y + TRIANGLE_CORNERS[value][1]}`;
}

function edgeMove({ holds }, value, x, y) {
  const [dx, dy] = (x % 2 === 0) === (holds === "lines") ? [1, 0] : [0, 1];
  return value & 1 && `mouse,left,${x - dx},${y - dy},${x + dx},${y + dy}`;
}

/** A move for each mark of a solved board, as that benchmark lists them, but none for a mark that is there already. */
function caseOf({ text }) {
  const solved = parse(text);
  const { cols, rows } = solved;
  const [url, moves] = [flat(toUrl(solved)), []];
  for (const plane of Object.values(solved.planes).filter(({ role }) => role === "answer")) {
    plane.values.forEach((value, index) => {
      const [x, y] = [2 * (index % cols) + 1, 2 * Math.floor(index / cols)];
      const vertical = index - (rows + 1) * cols;
      const at = vertical < 0 ? [x, y] : [2 * (vertical % (cols + 1)), 2 * Math.floor(vertical / (cols + 1)) + 1];
      const move = plane.on === "cells" ? cellMove(plane, value, x, y + 1) : edgeMove(plane, value, ...at);
      if (move && parse(url, { moves }).planes[plane.name].values[index] !== value) moves.push(flat(move));
    });
  }
  return { url, moves };
}

const pzpr = loadPzpr();
const ours = ({ url, moves }) => confirm(check(url, { moves }).complete);
const theirs = ({ url, moves }) => confirm(playInPzprjs(new pzpr.Puzzle().open(url), moves).check(false).complete);

function rowOf(name, cases) {
  const { us, them } = race({ us: [cases, ours], them: pzpr && [cases, theirs] }, { rounds: 5, warmUps: 2 });
  const count = cases.reduce((sum, { moves }) => sum + moves.length, 0) / cases.length;
  return { ratio: them / us, cells: [name, figure(count), figure(us), figure(them), times(them / us)] };
}

const byGenre = IDS.map((id) => [id, solvedNearTen(id).map(caseOf)]);
const rows = byGenre.map(([id, cases]) => rowOf(id, cases));
const mixed = byGenre.flatMap(([, cases]) => cases.map((one, i) => [i, one])).sort(([a], [b]) => a - b);
printTable(
  "A URL and the moves that solve it, near 10×10 (µs a board)",
  ["Genre", "Moves", "pencilcheck", "pzprjs", "Ratio"],
  [
    ...rows,
    rowOf(
      "All in one stream",
      mixed.map(([, one]) => one),
    ),
  ].map(({ cells }) => cells),
);
console.log(`\nGeometric mean: ${times(geometricMean(rows.map(({ ratio }) => ratio)))}`);
