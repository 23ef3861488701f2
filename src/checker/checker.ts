import type { Board } from "../board/board.js";
import { quote } from "../board/errors.js";
import { MOST_CELLS, cellLimit } from "../board/limits.js";
import { enter, leave, scoped } from "../engine/memory.js";
import { applyAnswer, type Answer } from "../formats/answer.js";
import { boardOf, loadBoard } from "../formats/board.js";
import { writeFile } from "../formats/file.js";
import type { Loaded } from "../formats/format.js";
import { readText } from "../formats/read.js";
import { writeUrl } from "../formats/url.js";
import { messageOf, namesOf, type Genre, type Message } from "./genre.js";
import { runRules, verdictOf, type Failure, type Verdict } from "./verdict.js";

export interface ParseOptions {
  /** Larger boards are refused. 4,194,304 unless given, and at most 16,777,216. */
  maxCells?: number;
}

export interface ConflictOptions extends ParseOptions {
  /** Replaces the board's answer. */
  answer?: Answer;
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

/** Each function throws a `PuzzleFormatError` for input that cannot be read. */
export interface Checker {
  /** Judges the answer on a board, in a pzprv3 file or given beside a puzzle. */
  check(this: void, puzzle: string | Board, options?: CheckOptions): Verdict;
  /** The failures that no way of finishing the board can mend. Marks are final; blanks are open. */
  conflicts(this: void, puzzle: string | Board, options?: ConflictOptions): Failure[];
  /** Reads a pzprv3 file or a URL. */
  parse(this: void, text: string, options?: ParseOptions): Board;
  /** The board and its answer as a pzprv3 file. Throws if the format cannot hold them. */
  toFile(this: void, board: Board): string;
  /** The board's clues as a puzz.link URL. Throws if the format cannot hold them. */
  toUrl(this: void, board: Board): string;
  /** A sentence for a failcode. `null`, the failcode of a correct answer, has one too. */
  message(this: void, code: string | null, options?: MessageOptions): string;
}

/** A puzzle's text that came with answers twice running is kept parsed, up to this length. */
const KEPT_TEXT = 1 << 20;
const COMPLETE: Message = ["The answer is correct.", "解答は正しいです。"];
const NO_OPTIONS: CheckOptions = {};

/** A checker for these genres. Of two with the same name, the later wins. */
export function createChecker(genres: readonly Genre[]): Checker {
  const byName = new Map<string, Genre>();
  for (const genre of genres) {
    for (const name of namesOf(genre)) byName.set(name, genre);
  }
  const find = (name: string): Genre | undefined => byName.get(name) ?? byName.get(name.toLowerCase());
  let lastText = "";
  let lastBoard: Board | undefined;

  function load(puzzle: string | Board, maxCells: number): Loaded<Genre> {
    return typeof puzzle === "string" ? readText(puzzle, find, maxCells) : loadBoard(puzzle, find, maxCells);
  }

  function loadOnce(puzzle: string | Board, maxCells: number): Loaded<Genre> {
    if (typeof puzzle !== "string" || puzzle.length > KEPT_TEXT) return load(puzzle, maxCells);
    if (puzzle === lastText && lastBoard) return loadBoard(lastBoard, find, maxCells);
    const loaded = readText(puzzle, find, maxCells);
    lastBoard = puzzle === lastText && loaded.scene.cols * loaded.scene.rows <= KEPT_TEXT ? boardOf(loaded) : undefined;
    lastText = puzzle;
    return loaded;
  }

  function judge(
    puzzle: string | Board,
    options: ConflictOptions,
    unfinished: boolean,
    all: boolean,
    locate: boolean,
  ): Verdict {
    const { answer } = options;
    const maxCells = cellLimit(options.maxCells);
    const mark = enter();
    try {
      const { format, scene } = answer === undefined ? load(puzzle, maxCells) : loadOnce(puzzle, maxCells);
      scene.unfinished = unfinished;
      if (answer !== undefined) applyAnswer(scene, format.answer, answer);
      return verdictOf(format, scene, runRules(format, scene, all, locate));
    } finally {
      leave(mark);
    }
  }

  /** Where no genre is named, a wording that genres share suits best. */
  function anyMessageOf(code: string): Message | undefined {
    const users = genres.filter(({ codes }) => codes.includes(code));
    const user = users.find(({ rules, codes }) => typeof rules[codes.indexOf(code)][0] === "object") ?? users[0];
    return user && messageOf(user, code);
  }

  function write(board: Board, writer: typeof writeFile): string {
    return scoped(() => {
      const { format, scene } = load(board, MOST_CELLS);
      return writer(format, scene);
    });
  }

  return {
    check: (puzzle, options) =>
      judge(puzzle, options ?? NO_OPTIONS, false, options?.all ?? false, options?.locate ?? true),
    conflicts: (puzzle, options) => judge(puzzle, options ?? NO_OPTIONS, true, true, true).failures,
    parse: (text, options) => scoped(() => boardOf(readText(text, find, cellLimit(options?.maxCells)))),
    toFile: (board) => write(board, writeFile),
    toUrl: (board) => write(board, writeUrl),
    message(code, { genre: name, lang = "en" } = {}) {
      if (lang !== "en" && lang !== "ja") throw new RangeError(`lang must be "en" or "ja", not ${quote(lang)}`);
      const genre = name === undefined ? undefined : find(name);
      if (name !== undefined && !genre) throw new RangeError(`unknown genre ${quote(name)}`);
      const found =
        code === null || code === "complete" ? COMPLETE : ((genre && messageOf(genre, code)) ?? anyMessageOf(code));
      if (!found) throw new RangeError(`unknown failcode ${quote(code)}`);
      return (lang === "ja" && found[1]) || found[0];
    },
  };
}
