// Answers in each form of docs/answers.md, most of them of the right size.
import { range } from "../../../bench/random.js";
import { pick } from "./chance.js";

/** Sets of symbols that some genre takes. */
const ALPHABETS = [
  ...[".#+", "01", "⬜⬛", "ab.#", ".1234", ".+?#123", "◣◢◥◤.", "\\/X+o", "|-=H.", "WB○●", "NSWE+", "○△□", "NKO☺☹"],
  ...["UDLR.", "udlrOo#", "^v<>", "↑↓←→", "┌┐└┘─│┼ ", "├┤┬┴╴╵╶╷.", "═║╭╮┃", "ILPTXabc"],
].map((symbols) => [...symbols]);
ALPHABETS.push([0, 1], [true, false, null], [-1, 0, 1, 2], range(17), [
  "DR",
  "UL",
  "LR",
  "UD",
  "RR",
  ".",
  "#.+#",
  "2→",
]);

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

function randomGrid(random, cols, rows) {
  const alphabet = pick(random, ALPHABETS);
  const density = random(4);
  return range(rows).map(() => range(cols).map(() => (random(4) > density ? alphabet[0] : pick(random, alphabet))));
}

const randomPoint = (random, { cols, rows }) => [random(rows + +!random(8)), random(cols + +!random(8))];

/** It may step off the board, and back on itself. */
function randomPath(random, board) {
  const path = [randomPoint(random, board)];
  for (let way = random(4), steps = random(9); steps > 0; steps--) {
    way = (way + 3 + random(3)) % 4;
    const [row, col] = path.at(-1).map((value, i) => value + STEPS[way][i]);
    if ((row >= 0 && col >= 0 && row < board.rows && col < board.cols) || random(6) === 0) path.push([row, col]);
  }
  return path;
}

/** A part that `answerOf` need not write, such as `path`, or else another grid for one that it does. */
export function randomPart(random, board, name, written) {
  if (name === "path") return randomPath(random, board);
  if (name === "paths") return range(random(4)).map(() => randomPath(random, board));
  if (name === "cells" || name === "corners") return range(random(6)).map(() => randomPoint(random, board));
  if (name === "segments") return range(random(6)).map(() => range(2).flatMap(() => randomPoint(random, board)));
  if (written) return randomGrid(random, written[0]?.length ?? 0, written.length);
  // The directions of fences are those of the corners.
  const more = +(name === "directions" && random(4) === 0);
  return randomGrid(random, board.cols + more, board.rows + more);
}

const linesOf = (rows, between, before = "", after = "") => rows.map((row) => before + row.join(between) + after);
const python = (value) =>
  JSON.stringify(value)
    .replaceAll('"', "'")
    .replace(/true|false|null/g, (word) => PYTHON[word]);
const PYTHON = { true: "True", false: "False", null: "None" };

/** Each takes rows of symbols. */
const SHAPES = [
  (rows) => rows,
  (rows) => rows.flat(),
  (rows) => Int32Array.from(rows.flat(), (symbol) => +symbol || 0),
  (rows) => rows.map((row) => Uint8Array.from(row, (symbol) => +symbol || 0)),
  (rows) => linesOf(rows, ""),
  (rows) => linesOf(rows, " "),
  (rows) => linesOf(rows, "").join("\n"),
  (rows) => linesOf(rows, " ").join("\n"),
  (rows) => linesOf(rows, ",", "", ",").join("\r\n"),
  (rows) => linesOf(rows, "").join("/"),
  (rows) => linesOf(rows, ", ", "(", ")").join(" "),
  (rows) => JSON.stringify(rows),
  (rows) => `grid = ${python(rows)}`,
  (rows) => `array([${linesOf(rows, " ", "[", "]").join("\n ")}], dtype=int8)`,
  (rows) => linesOf(rows, " | ", "| ", " |").toSpliced(1, 0, "|---|---|").join("\n"),
  (rows) => linesOf(rows, "│", "│", "│").join("\n├───┼───┤\n"),
];

export const inSomeShape = (random, grid) => pick(random, SHAPES)(grid.map((row) => [...row]));

const REPLIES = [
  (text) => text,
  (text) => `After some thought:\n<answer>${text}</answer>`,
  (text) => `Here it is.\n\`\`\`text\n${text}\n\`\`\`\nDone.`,
];

/** The whole answer as a program or a model would print it. */
export function printed(random, answer) {
  return pick(random, REPLIES)(typeof answer === "string" ? answer : pick(random, [JSON.stringify, python])(answer));
}
