import { Explanation, type Marked, type Offence } from "../engine/explanation.js";
import { bitsAt } from "../engine/mask.js";
import { ints, kernels } from "../engine/memory.js";
import * as Op from "../engine/ops.js";
import { makePlan, type Plan } from "../engine/plan.js";
import { FAILED, GRID, MARKS, MODE, REPORT_WORDS, Report, runRule } from "../engine/report.js";
import type { Scene } from "../engine/scene.js";
import { codeOfRule, type LoadedGenre } from "./genre.js";

/** All the offences against one rule. */
export interface Failure<Code extends string = string> extends Marked {
  code: Code;
  /** With `explain`: the same offences one by one, in the order of the board. */
  offences?: Offence[];
}

/** Plain JSON. */
export interface Verdict<Code extends string = string> {
  genre: string;
  complete: boolean;
  /** The first failure's code. */
  failcode: Code | null;
  failures: Failure<Code>[];
  /** Present, perhaps empty, if the author added rules (a `v:` mark). The verdict says nothing about those. */
  variant?: string;
}

/** How much is said of each failure. The first three are the modes in assembly/report.ts. */
export const CODE_ONLY = 0;
export const LOCATE = 1;
export const EXPLAIN = 2;

/** An explanation needs each rule's columns in its hands, so its plan leaves every rule to the host. */
function planOf(genre: LoadedGenre, unfinished: boolean, explain: boolean): Plan {
  return (genre.plans[+unfinished + 2 * +explain] ??= makePlan(genre, unfinished ? "conflicts" : "check", !explain));
}

/** Copies a plan into memory with the scene's inputs, and returns the address of its slots. They start with the report. */
export function loadPlan({ words, stepBytes, totalBytes, givens }: Plan, scene: Scene, mode: number): number {
  const start = kernels.allocate(totalBytes);
  const slots = start + stepBytes;
  const { pointers } = scene;
  const memory = ints;
  memory.set(words, start >> 2);
  memory[(slots >> 2) + MODE] = mode;
  memory[(slots >> 2) + GRID] = pointers[0];
  let input = (slots >> 2) + REPORT_WORDS;
  memory[input++] = slots;
  for (let i = 0; i < pointers.length; i++) memory[input++] = pointers[i];
  for (let i = 0; i < givens.length; i++) {
    // Working it out may grow the memory, so it comes before the view.
    const given = givens[i](scene);
    ints[input++] = given;
  }
  return slots;
}

function takeMarks(scene: Scene, report: number, kind: number): number[] {
  const marks = ints[(report >> 2) + MARKS + kind];
  ints[(report >> 2) + MARKS + kind] = 0;
  return bitsAt(marks, marks && scene.countOf(kind));
}

/** Hands over what is marked, and starts the report afresh. */
function takeFailure(code: string, scene: Scene, report: number): Failure {
  const failure: Failure = {
    code,
    cells: takeMarks(scene, report, Op.CELLS),
    edges: takeMarks(scene, report, Op.EDGES),
  };
  if (ints[(report >> 2) + MARKS + Op.CORNERS]) failure.corners = takeMarks(scene, report, Op.CORNERS);
  if (ints[(report >> 2) + MARKS + Op.OUTSIDE]) failure.outside = takeMarks(scene, report, Op.OUTSIDE);
  ints[(report >> 2) + FAILED] = 0;
  return failure;
}

export function runRules(genre: LoadedGenre, scene: Scene, all: boolean, mode: number): Failure[] {
  const { rules } = genre;
  const explanation = mode === EXPLAIN ? new Explanation() : undefined;
  const plan = planOf(genre, scene.unfinished, mode === EXPLAIN);
  const slots = loadPlan(plan, scene, mode);
  const failures: Failure[] = [];
  const start = slots - plan.stepBytes;
  const results = start + plan.totalBytes - (slots >> 2);
  for (let step = start; ;) {
    step = kernels.run(step, slots, results, slots);
    const index = ints[(step >> 2) + 1] & 0xffff;
    if (index === rules.length) return failures;
    if ((ints[step >> 2] & 0xffff) === Op.PLAIN_RULE) {
      runRule(rules[index][1], scene, new Report(scene, slots, mode === CODE_ONLY, explanation));
      step += ints[step >> 2] >>> 16;
      if (ints[(slots >> 2) + FAILED] === 0) continue;
    }
    const failure = takeFailure(codeOfRule(rules[index]), scene, slots);
    if (explanation) failure.offences = explanation.take();
    if (!all) return [failure];
    if (!rules[index][1].repeats || !failures.some(({ code }) => code === failure.code)) failures.push(failure);
  }
}

export function verdictOf(genre: LoadedGenre, scene: Scene, failures: Failure[]): Verdict {
  const complete = failures.length === 0;
  const verdict: Verdict = { genre: genre.id, complete, failcode: complete ? null : failures[0].code, failures };
  if (scene.extras.variant !== undefined) verdict.variant = scene.extras.variant;
  return verdict;
}

export function dropPlaces(failure: Failure): void {
  for (const found of [failure, ...(failure.offences ?? [])]) {
    [found.cells, found.edges] = [[], []];
    delete found.corners;
    delete found.outside;
  }
}
