import { copyOfExtras, type Board } from "../board/board.js";
import { within } from "../board/edit.js";
import { quote } from "../board/errors.js";
import { MOST_CELLS, cellLimit } from "../board/limits.js";
import { enter, leave, scoped } from "../engine/memory.js";
import type { Scene } from "../engine/scene.js";
import { applyAnswer, writeAnswer } from "../formats/answer.js";
import { boardOf, loadBoard } from "../formats/board.js";
import { writeFile } from "../formats/file.js";
import type { Loaded } from "../formats/format.js";
import { readJson, writeJson } from "../formats/json.js";
import { readText } from "../formats/read.js";
import { writeUrl } from "../formats/url.js";
import { usualChoices } from "../moves/choices.js";
import { playMoves } from "../moves/play.js";
import { textOf } from "../text/board.js";
import type { CheckOptions, Checker, ConflictOptions, ParseOptions } from "./api.js";
import { conflictsIn } from "./conflicts.js";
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
import { CODE_ONLY, EXPLAIN, LOCATE, dropPlaces, runRules, verdictOf, type Verdict } from "./verdict.js";

/** A puzzle's text that came with answers twice running is kept parsed, up to this length. */
const KEPT_TEXT = 1 << 20;
const COMPLETE: Message = ["The answer is correct.", "解答は正しいです。"];
const NO_OPTIONS: CheckOptions = {};

/** A checker as it is written here, for no genre in particular. */
type Untyped = { [Name in keyof Checker]: (...given: Parameters<Checker[Name]>) => ReturnType<Checker[Name]> };

function putAnswer({ format, scene }: Loaded<LoadedGenre>, { answer, symbols, moves }: ParseOptions): void {
  if (answer !== undefined) applyAnswer(scene, format.answer, answer, symbols);
  if (moves !== undefined) playMoves(scene, format, moves);
}

/** The names of a genre, and a way to get it that may put off defining it. */
export type CatalogueEntry = readonly [names: readonly string[], genre: () => Genre];

/** A checker for these genres. Of two with the same name, the later wins. */
export function createChecker<Own extends string = string>(genres: readonly Genre[]): Checker<Own> {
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

  find.names = [...entries.keys()];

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
      const mode = explain ? EXPLAIN : locate ? LOCATE : CODE_ONLY;
      const failures = unfinished ? conflictsIn(format, scene, mode) : runRules(format, scene, all, mode);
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

  function copy(puzzle: string | Board, maxCells: number): Loaded<LoadedGenre> {
    const loaded = load(puzzle, maxCells);
    if (typeof puzzle !== "string") loaded.scene.extras = copyOfExtras(puzzle);
    return loaded;
  }

  const checker: Untyped = {
    check: (puzzle, options) =>
      judge(puzzle, options ?? NO_OPTIONS, false, options?.all ?? false, options?.locate ?? true),
    conflicts: (puzzle, options) => judge(puzzle, options ?? NO_OPTIONS, true, true, true).failures,
    parse: (puzzle, options) =>
      scoped(() => {
        const loaded = copy(puzzle, cellLimit(options?.maxCells));
        loaded.scene.unfinished = options?.isUnfinished ?? false;
        putAnswer(loaded, options ?? NO_OPTIONS);
        return boardOf(loaded);
      }),
    answerOf: (board) => write(board, (genre, scene) => writeAnswer(scene, genre.answer)),
    toFile: (board) => write(board, writeFile),
    toUrl: (board) => write(board, writeUrl),
    toJson: (board) =>
      write(board, (genre) => writeJson(genre, typeof board === "string" ? checker.parse(board) : board)),
    fromJson: (text) => scoped(() => boardOf(readJson(text, find, MOST_CELLS))),
    choicesAt: (board, name, index) =>
      write(board, (genre, scene) => {
        const plane = genre.planes.find((own) => own.name === name && own.role === "answer");
        if (!plane) throw new RangeError(`the answer of ${genre.id} has no plane ${quote(name)}`);
        const usual = usualChoices(scene, plane, within("the index", index, 0, scene.plane(plane).length - 1));
        return genre.choices?.[name]?.(scene, index, usual) ?? usual;
      }),
    withAids: (board) =>
      scoped(() => {
        const loaded = copy(board, MOST_CELLS);
        const shown = boardOf(loaded);
        for (const aid of loaded.format.aids ?? []) aid(loaded.scene, shown);
        return shown;
      }),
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
  return checker as Checker;
}
