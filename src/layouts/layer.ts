import type { Plane } from "../board/board.js";
import type { Scene } from "../engine/scene.js";
import type { AnswerForms } from "../formats/answer.js";
import type { Code } from "../formats/codes.js";
import { fileFlag, since as sectionSince } from "../formats/file-sections.js";
import type { FileSection, Format, UrlSection } from "../formats/format.js";
import type { Gestures } from "../moves/gestures.js";

/** One part of a genre's layout. It brings its planes, which say how they look, and its stretch of each format. */
export interface Layer extends Pick<Format, "barred" | "spareColumns"> {
  /** A code stands for a grid of its tokens. */
  readonly file?: Code | FileSection;
  /** A code stands for its `runs`. */
  readonly url?: Code | UrlSection;
  readonly answer?: AnswerForms;
  /** They replace those of the layers before it. */
  readonly gestures?: Gestures;
  /** The n of "pzprv3.n" that it needs. */
  readonly fileVersion?: number;
  /** Fills in what a file, a URL or a new board has left unsaid. `isSizeOnly` says that a text gave nothing else. */
  readonly fillDefaults?: (scene: Scene, isSizeOnly?: boolean) => void;
}

/** A layer that also stands for its main plane, wherever a plane is asked for. */
export type PlaneLayer<File = Layer["file"]> = Plane & Layer & { readonly file: File };

export function layer<File extends Layer["file"]>(plane: Plane, parts: Layer & { file: File }): PlaneLayer<File> {
  return { ...plane, ...parts };
}

/** A layer that files have had since a version. Earlier ones have `older` in its place, or nothing. */
export function since(
  version: number,
  current: Layer & { file: FileSection },
  older?: Layer & { file: FileSection },
): Layer & { file: FileSection } {
  return { ...current, file: sectionSince(version, current.file, older?.file), fileVersion: version };
}

/** The line of a file that turns a flag on: by default, its letter. With `orBlankLine`, an empty line stands in for it. */
export function flag(
  letter: string,
  options?: { line?: string; orBlankLine?: boolean },
): Layer & { file: FileSection } {
  return { file: fileFlag(letter, options) };
}
