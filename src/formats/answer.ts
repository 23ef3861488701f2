import type { Plane } from "../board/board.js";
import { PuzzleFormatError, quote } from "../board/errors.js";
import type { AnswerPartOf } from "../board/names.js";
import type { Scene } from "../engine/scene.js";
import { unwrapped, type AnswerGrid } from "./answer-grid.js";
import { valueOfWord } from "./printed-block.js";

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
  /** The shaded cells, lights, stars or the like: a row and a column for each. */
  cells?: AnswerGrid;
  /** The cells or, for fences, the corners that a line visits in turn. A loop repeats its first. */
  path?: AnswerGrid;
  /** The cells within a loop of fences. */
  inside?: AnswerGrid;
  /** The parts of a genre of your own. */
  [part: string]: AnswerGrid | undefined;
}

/** Several lines, each as a `path`. */
export interface AnswerPaths {
  paths: string | readonly AnswerGrid[];
  shading?: AnswerGrid;
  cells?: AnswerGrid;
}

/** One grid, in the genre's main form, or named parts. */
export type Answer = AnswerGrid | AnswerParts | AnswerPaths;

/** An answer whose parts, where they are spelt out, are those of a genre. */
export type AnswerFor<G extends string> =
  string extends AnswerPartOf<G>
    ? Answer
    : AnswerGrid | AnswerPaths | { [Part in AnswerPartOf<G>]?: AnswerGrid | readonly AnswerGrid[] };

/** Is told the points of a path, in their order. */
export type PathListener = (points: readonly (readonly [row: number, col: number])[]) => void;

/** Reads one grid of an answer into the scene's blank planes. `name` is for its errors. Only `path` and `paths` call `onPath`. */
export interface AnswerReader {
  (scene: Scene, grid: unknown, name: string, onPath?: PathListener): void;
  /** For `answerOf`: the grid that reads back as the scene's answer. Of parts that say the same, only one has it. */
  readonly write?: (scene: Scene) => AnswerGrid;
  /** The plane that it fills. Two parts for one plane of edges must be `horizontal` and `vertical`. */
  readonly plane?: Plane;
  /** In its place, the planes of a part that fills several. */
  readonly planes?: readonly Plane[];
}

export function writable(read: AnswerReader, plane: Plane | undefined, write?: AnswerReader["write"]): AnswerReader {
  return Object.assign(read, { plane, write });
}

/** The same reader, which then completes the scene with what its part implies. */
export function afterReading(reader: AnswerReader, complete: (scene: Scene) => void): AnswerReader {
  const read: AnswerReader = (scene, grid, name) => {
    reader(scene, grid, name);
    complete(scene);
  };
  return Object.assign(read, reader);
}

/** A genre's readers by the name of their part. A bare grid goes to the first. Spread several together for more parts. */
export type AnswerForms = Readonly<Record<string, AnswerReader>>;

const refuse = (cause: string): Error => new PuzzleFormatError("bad-answer", cause);

function renamingOf(symbols: unknown): Map<string, string> | undefined {
  if (symbols === undefined || symbols === null) return undefined;
  if (Object.prototype.toString.call(symbols) !== "[object Object]")
    throw refuse(`the symbols must be an object such as { "X": "#" }, not ${quote(symbols)}`);
  const renamed = new Map<string, string>();
  for (const [theirs, ours] of Object.entries(symbols)) {
    if (typeof ours !== "string" && typeof ours !== "number")
      throw refuse(`the symbol ${quote(theirs)} must stand for text, not ${quote(ours)}`);
    renamed.set(String(valueOfWord(theirs)), `${ours}`).set(theirs, `${ours}`);
  }
  return renamed;
}

/** Text that prints an object of parts stands for that. */
function withParts(answer: Answer, scene: Scene): Answer {
  if (typeof answer !== "string" || !/\{\s*["']?[a-z]\w*["']?\s*:/i.test(answer)) return answer;
  return unwrapped(answer, scene, "the answer") as Answer;
}

/** Two parts may not both draw a plane of edges, or each would add what the other leaves out. */
function refuseOverlap(forms: AnswerForms, given: string[]): void {
  for (const part of given) {
    const partner = part.replace(/^horizontal|^vertical/, (way) => (way === "vertical" ? "horizontal" : "vertical"));
    if (partner in forms && !given.includes(partner))
      throw refuse("the answer needs both a horizontal and a vertical grid");
    const { plane } = forms[part];
    const rival = given.find(
      (other) => other !== part && other !== partner && forms[other].plane?.name === plane?.name,
    );
    if (rival && plane?.on === "edges") throw refuse(`the answer gives its edges twice, as ${part} and as ${rival}`);
  }
}

/** Replaces the scene's answer. No clue is touched. */
export function applyAnswer(scene: Scene, forms: AnswerForms = {}, printed: Answer, symbols?: unknown): void {
  scene.clearAnswer();
  scene.renamedSymbols = renamingOf(symbols);
  const known = Object.keys(forms);
  if (known.length === 0) throw refuse("this genre takes no separate answer");
  const answer = withParts(printed, scene);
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
  if (given.length > 1 || /^(horizontal|vertical)/.test(given[0])) refuseOverlap(forms, given);
  scene.answerParts = given;
  for (const part of known) if (has(part)) forms[part](scene, parts[part], `the answer's ${part} grid`);
}

/** The scene's answer, in all the parts that can be written. */
export function writeAnswer(scene: Scene, forms: AnswerForms = {}): AnswerParts {
  const parts = Object.entries(forms).filter(([, { write }]) => write);
  const isCovered = ({ name }: Plane): boolean =>
    parts.some(([, { plane, planes = [plane] }]) => planes.some((filled) => filled?.name === name));
  const lost = scene.genre.planes.find((plane) => plane.role === "answer" && !isCovered(plane));
  if (lost) throw new PuzzleFormatError("cannot-write", `no part of this genre's answer writes ${lost.name}`);
  return Object.fromEntries(parts.map(([part, { write }]) => [part, write!(scene)]));
}
