import type { Plane } from "../board/board.js";
import type { Planes, Scene } from "../engine/scene.js";
import type { AnswerForms } from "./answer.js";
import type { FileInput } from "./file-input.js";
import type { SplitOff } from "./split-off.js";
import type { UrlInput } from "./url-input.js";

/** A stretch of a pzprv3 file. */
export interface FileSection {
  /** The planes that it reads and writes. */
  readonly planes: readonly Plane[];
  /** A file may end before its first "answer" section, or before any "note", if no "clue" section follows. */
  readonly role: Plane["role"];
  /** It goes on from the size: a file that ends after it is a blank board too. */
  readonly isHeader?: boolean;
  /** @internal The field of the board that it holds, and verifies. */
  readonly extra?: "bank" | "segments" | "drawings";
  read(input: FileInput): void;
  /** Whole lines. Throws a `PuzzleFormatError` rather than leave anything out. */
  write(scene: Scene): string;
  /** Throws if a `Board` lacks what the section holds apart from planes. */
  verify?(scene: Scene): void;
}

/** A stretch of a puzz.link URL. */
export interface UrlSection {
  /** The planes that it answers for. Any other plane of clues must read back as it is, or writing fails. */
  readonly planes?: readonly Plane[];
  read(input: UrlInput): void;
  /** Throws a `PuzzleFormatError` rather than leave a clue out. */
  write(scene: Scene): string;
}

export interface Translated {
  readonly en: string;
  readonly ja: string;
}

/** A variant of the rules that a board can turn on. */
export interface Flag {
  /** Its letter in URLs and in `Board.flags`. */
  readonly letter: string;
  readonly description: Translated;
}

/** What reading and writing need to know of a genre. */
export interface Format extends Planes {
  /** Its name in pzprv3 files. */
  readonly id: string;
  /** Its name in the URLs that we write, if that differs. */
  readonly urlId?: string;
  /** Further names that are read. */
  readonly aliases?: readonly string[];
  /** The genres that older texts with its name can mean. */
  readonly splitOff?: readonly SplitOff[];
  readonly file: readonly FileSection[];
  /** The n of the "pzprv3.n" that we write. */
  readonly fileVersion?: number;
  readonly url: readonly UrlSection[];
  /** The forms in which it takes an answer apart from the puzzle. */
  readonly answer?: AnswerForms;
  readonly flags?: readonly Flag[];
  /** Letters among a URL's flags that change its layout or look, but no rule. */
  readonly urlOnlyFlags?: string;
  /** Those of them that name the layout which we write. */
  readonly writtenUrlFlags?: string;
  /** A URL leaves out the outer rows and columns that have nothing but this plane in every cell. All clues must lie on cells. */
  readonly urlMargin?: Plane;
  /** How many more columns a board has than its header says, by the first character of its data. */
  readonly spareColumns?: (first: string) => number;
  /** The board is square, and a file gives its side once. */
  readonly square?: boolean;
  /** Fills in what a file, URL or new board has left unsaid. */
  readonly fillDefaults?: (scene: Scene, isSizeOnly?: boolean) => void;
}

/** Finds a genre by any of its names. */
export interface FindFormat<F> {
  (name: string): F | undefined;
  /** All that it knows. */
  readonly names?: readonly string[];
}

/** A board in wasm memory, with its genre. */
export interface Loaded<F extends Format> {
  readonly format: F;
  readonly scene: Scene;
}
