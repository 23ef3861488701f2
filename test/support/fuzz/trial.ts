// What must hold for any input. Each of these throws where it does not.
import { deepStrictEqual, doesNotMatch } from "node:assert";
import { PuzzleFormatError, check, conflicts, createBoard, parse, toFile, toJson, toUrl } from "pencilcheck";
import { boardsOf } from "../../../bench/boards.js";

/** Keeps a changed size from asking for seconds of honest work. */
export const MAX_CELLS = 10_000;

const CALLS = { check, conflicts, parse, createBoard };

/** The result, or undefined for a refusal. */
function unlessRefused(action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof PuzzleFormatError)) throw error;
    doesNotMatch(error.message, /\p{Cc}/u);
    return undefined;
  }
}

/** Gives "verdicts" or "refusals". */
export function attempt({ call, puzzle, options }) {
  const result = unlessRefused(() => CALLS[call](puzzle, options));
  if (!result) return "refusals";
  if (!result.planes) return "verdicts";
  // A board is range-checked on its way in, so this finds a value that a parser should not have let through.
  const verdict = check(result, { all: true });
  // Region ids say more than the walls that a board keeps of them.
  if (call === "parse" && options.answer === undefined)
    deepStrictEqual(verdict, check(puzzle, { ...options, all: true }));
  for (const write of [toFile, toUrl, toJson]) unlessRefused(() => write(result));
  return "verdicts";
}

/** The genre's test boards that a text can hold, with their codes. */
export const knownBoards = (id) => Object.entries(boardsOf(id).byCode).filter(([, { edits }]) => !edits);

export function confirm([code, { puzzle, answer, codes, cells = [] }]) {
  const { failures } = check(puzzle, { answer, all: true });
  const found = [failures.map((failure) => failure.code), failures[codes.indexOf(code)]?.cells ?? []];
  deepStrictEqual(found, [codes, cells], `a known board now gets ${JSON.stringify(found)}: ${puzzle}`);
}
