import { copyOfExtras, type Board } from "../board/board.js";
import { quote } from "../board/errors.js";
import { MOST_CELLS, cellLimit } from "../board/limits.js";
import { enter, leave, scoped } from "../engine/memory.js";
import type { Scene } from "../engine/scene.js";
import { applyAnswer, writeAnswer, type Answer } from "../formats/answer.js";
import { boardOf, loadBoard } from "../formats/board.js";
import { writeFile } from "../formats/file.js";
import type { Loaded } from "../formats/format.js";
import { readText } from "../formats/read.js";
import { writeUrl } from "../formats/url.js";
import { playMoves } from "../moves/play.js";
import { textOf, type TextOptions } from "../text/board.js";
import {
  generalMessageOf,
  loadGenre,
  messageOf,
  namesOf,
  requireOwn,
  type Genre,
  type LoadedGenre,
  type Message,
} from "./genre.js";
import { CODE_ONLY, EXPLAIN, LOCATE, dropPlaces, runRules, verdictOf, type Failure, type Verdict } from "./verdict.js";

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

/** Each function throws a `PuzzleFormatError` for input that cannot be read. */
export interface Checker {
  /** Judges the answer on a board, in a pzprv3 file or given beside a puzzle. */
  check(this: void, puzzle: string | Board, options?: CheckOptions): Verdict;
  /** The failures that no way of finishing the board can mend. Marks are final; blanks are open. */
  conflicts(this: void, puzzle: string | Board, options?: ConflictOptions): Failure[];
  /** Reads a pzprv3 file or a URL, or copies a board. */
  parse(this: void, puzzle: string | Board, options?: ParseOptions): Board;
  /** The answer on a board, as plain JSON that the option `answer` takes back. */
  answerOf(this: void, board: Board): Answer;
  /** The board and its answer as a pzprv3 file. Throws if the format cannot hold them. */
  toFile(this: void, board: Board): string;
  /** The board's clues as a puzz.link URL. Throws if the format cannot hold them. */
  toUrl(this: void, board: Board): string;
  /** The board in characters, for a terminal or a prompt. Boards that differ in a clue or in their answer never look alike. */
  toText(this: void, board: Board, options?: TextOptions): string;
  /** A sentence for a failcode. `null`, the failcode of a correct answer, has one too. */
  message(this: void, code: string | null, options?: MessageOptions): string;
}

/** A puzzle's text that came with answers twice running is kept parsed, up to this length. */
const KEPT_TEXT = 1 << 20;
const COMPLETE: Message = ["The answer is correct.", "解答は正しいです。"];
const NO_OPTIONS: CheckOptions = {};

function putAnswer({ format, scene }: Loaded<LoadedGenre>, { answer, symbols, moves }: ParseOptions): void {
  if (answer !== undefined) applyAnswer(scene, format.answer, answer, symbols);
  if (moves !== undefined) playMoves(scene, format, moves);
}

/** The names of a genre, and a way to get it that may put off defining it. */
export type CatalogueEntry = readonly [names: readonly string[], genre: () => Genre];

/** A checker for these genres. Of two with the same name, the later wins. */
export function createChecker(genres: readonly Genre[]): Checker {
  genres.forEach(requireOwn);
  return checkerOver(genres.map((genre) => [namesOf(genre), () => genre]));
}

export function checkerOver(catalogue: readonly CatalogueEntry[]): Checker {
  const entries = new Map(catalogue.flatMap(([names, genre]) => names.map((name) => [name, genre])));
  const inUse = new Map<string, LoadedGenre>();

  function find(name: string): LoadedGenre | undefined {
    const known = inUse.get(name);
    if (known) return known;
    const genre = entries.get(name)?.();
    if (genre) return inUse.set(name, loadGenre(genre)).get(name);
    return name === name.toLowerCase() ? undefined : find(name.toLowerCase());
  }

  let lastText = "";
  let lastBoard: Board | undefined;

  function load(puzzle: string | Board, maxCells: number): Loaded<LoadedGenre> {
    return typeof puzzle === "string" ? readText(puzzle, find, maxCells) : loadBoard(puzzle, find, maxCells);
  }

  function loadOnce(puzzle: string | Board, maxCells: number): Loaded<LoadedGenre> {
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
    const { answer, moves, explain } = options;
    const maxCells = cellLimit(options.maxCells);
    const mark = enter();
    try {
      const isAlone = answer === undefined && moves === undefined;
      const loaded = isAlone ? load(puzzle, maxCells) : loadOnce(puzzle, maxCells);
      const { format, scene } = loaded;
      scene.unfinished = unfinished;
      if (!isAlone) putAnswer(loaded, options);
      const failures = runRules(format, scene, all, explain ? EXPLAIN : locate ? LOCATE : CODE_ONLY);
      if (explain && !locate) failures.forEach(dropPlaces);
      return verdictOf(format, scene, failures);
    } finally {
      leave(mark);
    }
  }

  /** Where no genre is named: the general wording or, for a code that has none, that of the first genre to use it. */
  function anyMessageOf(code: string): Message | undefined {
    let first: Message | undefined;
    for (const [, define] of catalogue) {
      const genre = define();
      if (!genre.codes.includes(code)) continue;
      const general = generalMessageOf(genre, code);
      if (general) return general;
      first ??= messageOf(genre, code);
    }
    return first;
  }

  function write<T>(board: Board, writer: (genre: LoadedGenre, scene: Scene) => T): T {
    return scoped(() => {
      const { format, scene } = load(board, MOST_CELLS);
      return writer(format, scene);
    });
  }

  return {
    check: (puzzle, options) =>
      judge(puzzle, options ?? NO_OPTIONS, false, options?.all ?? false, options?.locate ?? true),
    conflicts: (puzzle, options) => judge(puzzle, options ?? NO_OPTIONS, true, true, true).failures,
    parse: (puzzle, options) =>
      scoped(() => {
        const loaded = load(puzzle, cellLimit(options?.maxCells));
        if (typeof puzzle !== "string") loaded.scene.extras = copyOfExtras(puzzle);
        loaded.scene.unfinished = options?.isUnfinished ?? false;
        putAnswer(loaded, options ?? NO_OPTIONS);
        return boardOf(loaded);
      }),
    answerOf: (board) => write(board, (genre, scene) => writeAnswer(scene, genre.answer)),
    toFile: (board) => write(board, writeFile),
    toUrl: (board) => write(board, writeUrl),
    toText: (board, options) =>
      textOf(
        write(board, (format, scene) => boardOf({ format, scene })),
        options ?? {},
      ),
    message(code, options) {
      const { genre: name, lang = "en" } = options ?? {};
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
