// Faulty boards: in our JSON, as a spec for `createBoard`, and as an object that an editor has changed.
import { range } from "../../../bench/random.js";
import { randomMoves } from "../random-moves.js";
import { randomPart } from "./answer-forms.js";
import { otherNumber, pick, severalTimes } from "./chance.js";
import { otherName, otherSize } from "./names.js";
import { changedText } from "./text.js";
import { changedValue } from "./values.js";

const EXTRAS = {
  flags: ["a"],
  variant: "own",
  metadata: { author: "a" },
  candidates: { 0: [1, -1, 2, -1] },
  bank: ["2:1011", "1", "AB"],
  bankTicks: [0],
  segments: [[0, 1, 0]],
  drawings: ["2:3210"],
};

/** Any value in a plane's range passes the parser, also where no file or link could put it. */
function withValuesInRange(random, json, { name, min, max }) {
  if (!Array.isArray(json.planes?.[name])) return json;
  const values = [...json.planes[name]];
  const value = () =>
    Math.max(min, Math.min(max, random(3) ? min + random(Math.min(max - min + 1, 20)) : otherNumber(random)));
  if (random(8) === 0) values.fill(value());
  else if (values.length > 0) range(1 + random(4)).forEach(() => (values[random(values.length)] = value()));
  return { ...json, planes: { ...json.planes, [name]: values } };
}

function withChangedExtra(random, board) {
  const fields = Object.keys(EXTRAS);
  const field = pick(random, [...fields, ...fields.flatMap((name) => (name in board ? [name, name, name] : []))]);
  const value = board[field] ?? EXTRAS[field];
  return { ...board, [field]: random(4) ? changedValue(random, value, true) : value };
}

function changedJson(random, json, genre) {
  const kind = random(16);
  if (kind === 0) return { ...json, genre: otherName(random, genre) };
  if (kind === 1) {
    const [cols, rows] = otherSize(
      random,
      ...[json.cols, json.rows].map((side) => (Number.isInteger(side) ? side : 1)),
    );
    return { ...json, cols, rows };
  }
  if (kind < 5) return withChangedExtra(random, json);
  if (kind === 5) return { ...changedValue(random, json, true) };
  if (kind < 8) return { ...json, planes: changedValue(random, json.planes, true) };
  return withValuesInRange(random, json, pick(random, genre.planes));
}

/** A spec may also have an answer and rooms, and give a plane by its sides. */
function specOf(random, json, puzzles) {
  const { board, answer } = pick(random, puzzles);
  const lines = (count) => range(count).map(() => range(random(3)).map(() => otherNumber(random)));
  const sides = { up: lines(board.cols), left: lines(board.rows) };
  const planes = { [pick(random, Object.keys(board.planes))]: sides };
  const more = pick(random, [{ answer }, { planes }, { rooms: randomPart(random, board, "regions") }]);
  if (random(2)) return { ...json, version: undefined };
  return {
    ...json,
    version: undefined,
    cols: board.cols,
    rows: board.rows,
    planes: {},
    ...(random(2) ? more : changedValue(random, more, true)),
  };
}

/** Moves and answers go on from parts of a board that a check alone never looks at. */
function editedBoard(random, genre, { board, answer }) {
  const puzzle = random(2) ? withChangedExtra(random, board) : changedValue(random, board, true);
  return {
    puzzle,
    options: pick(random, [{}, { answer }, genre.gestures && { moves: randomMoves(board, random, 8) }]),
  };
}

export function faultyJson(random, { genre, jsons, puzzles }) {
  const form = random(8);
  if (form === 0) return editedBoard(random, genre, pick(random, puzzles));
  const json = severalTimes(random, pick(random, jsons), (old) => changedJson(random, old, genre));
  if (form === 1) return { call: "createBoard", puzzle: genre.id, options: specOf(random, json, puzzles) };
  const text = JSON.stringify(json);
  return { puzzle: random(8) ? text : changedText(random, text) };
}
