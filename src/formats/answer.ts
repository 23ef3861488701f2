import type { Holds, Plane } from "../board/board.js";
import { PuzzleFormatError, quote } from "../board/errors.js";
import type { Scene } from "../engine/scene.js";
import { readEntries, readMarks, readTriangles } from "./answer-cells.js";
import { readDirections, readEdges, readRegions } from "./answer-edges.js";
import { symbolsOf, type AnswerGrid } from "./answer-grid.js";

/** An answer in named parts. docs/answers.md shows each. */
export interface AnswerParts {
  shading?: AnswerGrid;
  lights?: AnswerGrid;
  triangles?: AnswerGrid;
  numbers?: AnswerGrid;
  letters?: AnswerGrid;
  symbols?: AnswerGrid;
  /** An id for each cell. */
  regions?: AnswerGrid;
  /** The directions in which a line leaves each cell or, for fences, each corner. */
  directions?: AnswerGrid;
  /** The lines or walls that run from left to right. */
  horizontal?: AnswerGrid;
  /** The lines or walls that run from top to bottom. */
  vertical?: AnswerGrid;
}

/** One grid, in the genre's main form, or named parts. */
export type Answer = AnswerGrid | AnswerParts;

type Part = keyof AnswerParts;

const EDGES: readonly Holds[] = ["lines", "fences", "borders"];

/** The planes that each part can fill. A bare grid is the first part that the genre has. */
const PARTS: Readonly<Record<Part, readonly Holds[]>> = {
  directions: ["lines", "fences"],
  numbers: ["numbers"],
  regions: ["borders"],
  shading: ["shading"],
  lights: ["lights"],
  triangles: ["triangles"],
  letters: ["letters"],
  symbols: ["symbols"],
  horizontal: EDGES,
  vertical: EDGES,
};
const PART_NAMES = /* @__PURE__ */ Object.keys(PARTS) as Part[];

function answerPlane(scene: Scene, part: Part): Plane | undefined {
  for (const plane of scene.planes) if (plane.role === "answer" && PARTS[part].includes(plane.holds)) return plane;
  return undefined;
}

function readPart(scene: Scene, part: Part, plane: Plane, grid: unknown, name: string): void {
  const valuesOf = (other: Plane | undefined) => other && scene.plane(other);
  if (part === "horizontal" || part === "vertical") return readEdges(scene, plane, grid, part);
  if (part === "directions") return readDirections(scene, plane, grid, name, valuesOf(answerPlane(scene, "shading")));
  const symbols = symbolsOf(grid, scene, name);
  const values = scene.plane(plane);
  if (part === "regions")
    readRegions(scene, values, symbols, valuesOf(scene.planes.find(({ holds }) => holds === "holes")));
  else if (part === "triangles") readTriangles(values, symbols);
  else if (part === "shading" || part === "lights") readMarks(scene, values, symbols);
  else readEntries(scene, plane, valuesOf(answerPlane(scene, "regions")), symbols);
}

/** Replaces the scene's answer. No clue is touched. */
export function applyAnswer(scene: Scene, answer: Answer): void {
  for (const plane of scene.planes) if (plane.role === "answer") scene.plane(plane).clear();
  const refuse = (cause: string): PuzzleFormatError => new PuzzleFormatError("bad-answer", cause);
  if (typeof answer !== "object" || !answer || Array.isArray(answer) || ArrayBuffer.isView(answer)) {
    const part = PART_NAMES.find((name) => answerPlane(scene, name));
    if (!part) throw refuse("this genre takes no separate answer");
    return readPart(scene, part, answerPlane(scene, part)!, answer, "the answer");
  }
  const given = Object.entries(answer).filter(([, grid]) => grid !== undefined) as [Part, unknown][];
  const known = PART_NAMES.filter((name) => answerPlane(scene, name));
  const has = (part: Part): boolean => given.some(([name]) => name === part);
  const stranger = given.find(([part]) => !known.includes(part));
  if (stranger || given.length === 0) {
    throw refuse(
      `the answer has ${stranger ? `an unknown part ${quote(stranger[0])}` : "no parts"}; this genre takes ${known.join(", ")}`,
    );
  }
  if (has("horizontal") !== has("vertical")) throw refuse("the answer must have both a horizontal and a vertical grid");
  if (has("horizontal") && (has("regions") || has("directions")))
    throw refuse("the answer gives its edges in two forms");
  for (const [part, grid] of given) readPart(scene, part, answerPlane(scene, part)!, grid, `the answer's ${part}`);
}
