// The sound inputs of a genre, from which the faulty ones are made.
import { answerOf, createBoard, parse, toFile, toJson, toUrl } from "pencilcheck";
import { boardsOf } from "../../../bench/boards.js";
import { range } from "../../../bench/random.js";
import { ifWritable } from "../writable.js";
import { randomBoard } from "../../../bench/random-boards.js";
import { randomMoves } from "../random-moves.js";
import { pick } from "./chance.js";

/** Moves leave the pencil marks and candidates that no other board has. */
function withNotes(random, board, genre) {
  const metadata = { author: "é", comment: "a/b {c}" };
  const noted = { ...board, ...pick(random, [{ metadata }, { variant: "own" }, {}]) };
  try {
    return parse(noted, { moves: genre.gestures && randomMoves(board, random, 12) });
  } catch (error) {
    if (error.code !== "bad-answer") throw error;
    return noted;
  }
}

/** The genre's own boards and `count` random ones, in each form that can hold them. */
export function samplesOf(genre, random, count) {
  const { solved, byCode } = boardsOf(genre.id);
  const boards = [
    ...[solved[0], ...Object.values(byCode).map(({ puzzle }) => puzzle)].map((text) => parse(text)),
    ...range(count).map((i) => withNotes(random, randomBoard(createBoard, genre, random, i % 8 ? 5 : 12), genre)),
  ];
  const written = (write) => boards.flatMap((board) => ifWritable(() => write(board)) ?? []);
  return {
    genre,
    files: written(toFile),
    urls: written(toUrl),
    jsons: boards.map((board) => JSON.parse(toJson(board))),
    puzzles: boards.map((board) => ({ board, url: ifWritable(() => toUrl(board)), answer: answerOf(board) })),
  };
}
