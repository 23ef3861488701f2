import type { Plane } from "../board/board.js";
import { PuzzleFormatError, quote } from "../board/errors.js";
import type { Scene } from "../engine/scene.js";
import type { AnswerGrid } from "./answer-grid.js";

/** An answer in named parts. docs/answers.md shows each. */
export interface AnswerParts {
  shading?: AnswerGrid;
  lights?: AnswerGrid;
  stars?: AnswerGrid;
  triangles?: AnswerGrid;
  slashes?: AnswerGrid;
  bars?: AnswerGrid;
  beds?: AnswerGrid;
  circles?: AnswerGrid;
  poles?: AnswerGrid;
  shapes?: AnswerGrid;
  tents?: AnswerGrid;
  tips?: AnswerGrid;
  numbers?: AnswerGrid;
  letters?: AnswerGrid;
  /** An id for each cell. */
  regions?: AnswerGrid;
  /** The directions in which a line leaves each cell or, for fences, each corner. */
  directions?: AnswerGrid;
  /** The lines or walls that run from left to right. */
  horizontal?: AnswerGrid;
  /** The lines or walls that run from top to bottom. */
  vertical?: AnswerGrid;
  /** A row for each: the row and column of one corner, and then of the other. */
  segments?: AnswerGrid;
  /** The parts of a genre of your own. */
  [part: string]: AnswerGrid | undefined;
}

/** One grid, in the genre's main form, or named parts. */
export type Answer = AnswerGrid | AnswerParts;

/** Reads one grid of an answer into the scene's blank planes. `name` is for its errors. */
export interface AnswerReader {
  (scene: Scene, grid: unknown, name: string): void;
  /** For `answerOf`: the grid that reads back as the scene's answer. Of parts that say the same, only one has it. */
  readonly write?: (scene: Scene) => AnswerGrid;
  /** The plane that `write` covers. */
  readonly plane?: Plane;
}

export function writable(read: AnswerReader, plane: Plane | undefined, write: AnswerReader["write"]): AnswerReader {
  return Object.assign(read, { plane, write });
}

/** A genre's readers by the name of their part. A bare grid goes to the first. Spread several together for more parts. */
export type AnswerForms = Readonly<Record<string, AnswerReader>>;

/** Replaces the scene's answer. No clue is touched. */
export function applyAnswer(scene: Scene, forms: AnswerForms = {}, answer: Answer): void {
  scene.clearAnswer();
  const refuse = (cause: string): Error => new PuzzleFormatError("bad-answer", cause);
  const known = Object.keys(forms);
  if (known.length === 0) throw refuse("this genre takes no separate answer");
  if (typeof answer !== "object" || !answer || Array.isArray(answer) || ArrayBuffer.isView(answer)) {
    scene.answerParts = [known[0]];
    return forms[known[0]](scene, answer, "the answer");
  }
  const parts = answer as AnswerParts;
  const given = Object.keys(parts).filter((part) => parts[part] !== undefined);
  const has = (part: string): boolean => given.includes(part);
  const stranger = given.find((part) => !known.includes(part));
  if (stranger !== undefined || given.length === 0) {
    const cause = stranger === undefined ? "no parts" : `an unknown part ${quote(stranger)}`;
    throw refuse(`the answer has ${cause}; this genre takes ${known.join(", ")}`);
  }
  if (has("horizontal") !== has("vertical")) throw refuse("the answer needs both a horizontal and a vertical grid");
  if (has("horizontal") && (has("regions") || has("directions"))) throw refuse("the answer gives its edges twice");
  scene.answerParts = given;
  for (const part of known) if (has(part)) forms[part](scene, parts[part], `the answer's ${part} grid`);
}

/** The scene's answer, in all the parts that can be written. */
export function writeAnswer(scene: Scene, forms: AnswerForms = {}): AnswerParts {
  const parts = Object.entries(forms).filter(([, { write }]) => write);
  const isCovered = ({ name }: Plane): boolean => parts.some(([, { plane }]) => plane?.name === name);
  const lost = scene.genre.planes.find((plane) => plane.role === "answer" && !isCovered(plane));
  if (lost) throw new PuzzleFormatError("cannot-write", `no part of this genre's answer writes ${lost.name}`);
  return Object.fromEntries(parts.map(([part, { write }]) => [part, write!(scene)]));
}
