// What a checker takes and gives.
import type { Board } from "../board/board.js";
import type { FailcodeOf, PlaneOf, ReportedBy, Spelt } from "../board/names.js";
import type { Answer, AnswerFor } from "../formats/answer.js";
import type { TextOptions } from "../text/board.js";
import type { Failure, Verdict } from "./verdict.js";

export interface ParseOptions {
  /** Larger boards are refused. 4,194,304 unless given, and at most 16,777,216. */
  maxCells?: number;
  /** Replaces the board's answer. */
  answer?: Answer;
  /** The symbols of `answer` that are your own, with ours for each: `{ X: "#", O: "." }`. */
  symbols?: Readonly<Record<string, string>>;
  /** Played on the board's own marks, or on `answer`: `["mouse,left,3,5", "mouse,left,1,1;key,4"]`. */
  moves?: readonly string[];
  /** @internal Reads `answer` as `conflicts` does. */
  isUnfinished?: boolean;
}

export interface ConflictOptions extends ParseOptions {
  /** Give each failure its `offences`, one by one. Default false. */
  explain?: boolean;
}

export interface CheckOptions extends ConflictOptions {
  /** Run every rule, rather than stop after the first that fails. Default false. */
  all?: boolean;
  /** Say where each failure lies. Default true; false leaves `cells` and `edges` empty. */
  locate?: boolean;
}

export interface MessageOptions {
  /** Genres word some codes their own way. */
  genre?: string;
  lang?: "en" | "ja";
}

/** Options whose answer is one for a genre. */
type For<G extends string, Options> = Omit<Options, "answer"> & { answer?: AnswerFor<G> };

/** Each function throws a `PuzzleFormatError` for input that cannot be read. `Own` is the id of its genres, if the compiler knows them. */
export interface Checker<Own extends string = string> {
  /** Judges the answer on a board, in a pzprv3 file or given beside a puzzle. */
  check<G extends string = Own>(
    this: void,
    puzzle: string | Board<G>,
    options?: For<G, CheckOptions>,
  ): Verdict<ReportedBy<G>>;
  /** The failures that no way of finishing the board can mend. Marks are final; blanks are open. */
  conflicts<G extends string = Own>(
    this: void,
    puzzle: string | Board<G>,
    options?: For<G, ConflictOptions>,
  ): Failure<ReportedBy<G>>[];
  /** Reads a pzprv3 file or a URL, or copies a board. */
  parse<G extends string = Own>(this: void, puzzle: string | Board<G>, options?: For<G, ParseOptions>): Board<G>;
  /** The answer on a board, as plain JSON that the option `answer` takes back. */
  answerOf(this: void, board: Board): Answer;
  /** The board and its answer as a pzprv3 file. Throws if the format cannot hold them. */
  toFile(this: void, board: Board): string;
  /** The board's clues as a puzz.link URL. Throws if the format cannot hold them. */
  toUrl(this: void, board: Board): string;
  /** Any board in any state, in our own format. */
  toJson(this: void, board: Board): string;
  /** The board that `toJson` wrote. */
  fromJson<G extends string = Own>(this: void, text: string): Board<G>;
  /** The board in characters, for a terminal or a prompt. Boards that differ in a clue or in their answer never look alike. */
  toText(this: void, board: Board, options?: TextOptions): string;
  /** The values, besides the blank, that a player may put at an index of a plane of the answer. */
  choicesAt<G extends string, Name extends string>(
    this: void,
    board: Board<G>,
    plane: Spelt<Name, PlaneOf<G>>,
    index: number,
  ): number[];
  /** A copy that is only for drawing, with what players expect to see: lit cells, moved pieces and the like. */
  withAids(this: void, board: Board): Board;
  /** A sentence for a failcode. `null`, the failcode of a correct answer, has one too. */
  message<Code extends string>(
    this: void,
    code: Spelt<Code, FailcodeOf<Own> | "complete"> | null,
    options?: MessageOptions,
  ): string;
}
