// Flattens a genre's rules into steps that the wasm runs in one call, as far as a failure or a plain function.
import * as Op from "./ops.js";
import { Graph, Node, type Action, type Purpose } from "./recorder.js";
import { HAS_CORNERS, REPORT_WORDS, type Rule } from "./report.js";
import type { Given, Planes } from "./scene.js";

/** The fields of a step in assembly/apply.ts: op, skip, life and five operands. */
const STEP_FIELDS = 8;
export const STEP_BYTES = 2 * STEP_FIELDS;
/** Its offsets have 16 bits. */
const MOST_STEPS = 4000;

const MAKES_NO_COLUMN = [
  ...[Op.ANY, Op.TOTAL, Op.SCATTER_BITS, Op.TRACE, Op.ROUTE, Op.TRACKS, Op.LABEL],
  ...[Op.MEASURE, Op.SELECT_REGIONS, Op.PARTS, Op.CONTACTS, Op.UNPARTED],
];

export interface Plan {
  /** The steps, then the first slots: a blank report, the inputs and the constants. Results follow these. */
  readonly words: Int32Array;
  readonly stepBytes: number;
  readonly totalBytes: number;
  readonly givens: readonly Given[];
}

/** Every node that some actions use; with `always`, only those that no test may skip. */
function nodesOf(actions: readonly Action[], always: boolean, found = new Set<Node>()): Set<Node> {
  const visit = (node: Node | number): void => {
    if (node instanceof Node && !found.has(node)) node.operands.forEach(visit, found.add(node));
  };
  for (const { node, body } of actions) {
    visit(node);
    if (body && !always) nodesOf(body, always, found);
  }
  return found;
}

class Writer {
  readonly steps: number[][] = [];
  readonly slots: number[] = new Array<number>(REPORT_WORDS).fill(0);
  private readonly constants = new Map<number, number>();
  /** The slots of the nodes whose result is there by now. Those of results are complements, until their start is known. */
  private done = new Map<Node, number>();

  constructor(inputs: readonly Node[]) {
    for (const input of inputs) this.done.set(input, this.slots.push(0) - 1);
  }

  /** What later rules need too comes first, so that the rest can be freed at the rule's end. */
  rule(index: number, actions: readonly Action[], usedLater: Set<Node>): void {
    const first = this.steps.length;
    for (const node of nodesOf(actions, true)) if (usedLater.has(node) && node.op < Op.FAIL) this.slotOf(node);
    // Masks are too small to be worth freeing, and the facts of a plain function must last.
    const isLarge =
      [...nodesOf(actions, true)].some((node) => !this.done.has(node) && node.op >= Op.WIDEN) &&
      ![...nodesOf(actions, false)].some(({ op }) => op === Op.PLAIN_RULE);
    const mark = isLarge ? this.step(Op.MARK_MEMORY, []) : this.slotOf(0);
    const lastTest = this.scoped(actions);
    this.stop(Op.END_RULE, index, mark);
    if (!isLarge && actions.length === 1 && lastTest) lastTest[1] += STEP_BYTES;
    // The host does all of a rule that it takes over, and then skips what is left of it.
    for (let i = first; i < this.steps.length; i++)
      if (this.steps[i][0] === Op.PLAIN_RULE) this.steps[i].splice(1, 2, STEP_BYTES * (this.steps.length - i), index);
  }

  /** Where the host may take over. */
  stop(op: number, index: number, mark = 0): void {
    this.steps.push([op, op === Op.PLAIN_RULE ? STEP_BYTES : 0, index, mark]);
  }

  /** Returns the step that may skip the last action. */
  private scoped(actions: readonly Action[]): number[] | undefined {
    const outer = this.done;
    this.done = new Map(outer);
    let test: number[] | undefined;
    for (const { node, body } of actions) {
      test = body && this.test(node);
      if (!test) this.slotOf(node);
      const start = this.steps.length;
      this.scoped(body ?? []);
      if (test) test[1] += STEP_BYTES * (this.steps.length - start);
    }
    this.done = outer;
    return test;
  }

  /** The step that makes a column or a mask can test it too. */
  private test(node: Node): number[] {
    const [first, second] = node.operands;
    const made = node.op === Op.ANY ? first : node.op === Op.HAS_CELLS ? second : undefined;
    const isFused =
      made instanceof Node &&
      !this.done.has(made) &&
      (made === first || (made.operands[0] === first && made.op !== Op.EMBED));
    const tested = isFused ? made : node;
    if (this.done.has(tested)) this.step(Op.PICK, new Array<number>(3).fill(this.slotOf(tested)));
    else this.slotOf(tested);
    const step = this.steps.at(-1)!;
    if (isFused) step[1] = made === first ? 1 : 2;
    return step;
  }

  private slotOf(node: Node | number): number {
    if (!(node instanceof Node)) {
      if (!this.constants.has(node)) this.constants.set(node, this.slots.push(node) - 1);
      return this.constants.get(node)!;
    }
    if (!this.done.has(node)) {
      const operands = node.operands.map((operand) => this.slotOf(operand));
      this.done.set(node, this.step(node.op, operands));
    }
    return this.done.get(node)!;
  }

  private step(op: number, operands: number[]): number {
    const result = ~this.steps.length;
    this.steps.push([op, 0, 0, ...operands]);
    return result;
  }
}

/** Whether an operation gives a column of its own. */
const makesColumn = (op: number): boolean => op >= Op.WIDEN && op < Op.FAIL && !MAKES_NO_COLUMN.includes(op);

/** Notes for each column how long it is needed. One whose address is passed on is needed for good. */
function setLives(steps: number[][]): void {
  const passedOn = new Set<number>();
  steps.forEach(([op, , , ...operands], i) => {
    for (const operand of operands.filter((slot) => slot < 0)) {
      if (op === Op.PICK || op === Op.PLUS) passedOn.add(~operand);
      if (makesColumn(steps[~operand][0])) steps[~operand][2] = STEP_BYTES * (i - ~operand);
    }
  });
  for (const i of passedOn) steps[i][2] = 0;
}

interface Ruled extends Planes {
  readonly rules: readonly (readonly [code: unknown, rule: Rule])[];
}

/** With `recorded` false, every rule is left to the host. A `PLAIN_RULE` past the last ends the plan. */
export function makePlan(genre: Ruled, purpose: Purpose, recorded = true): Plan {
  const rules = genre.rules.map(([, rule]) => rule);
  const graph = new Graph();
  const recordings = graph.record(genre, recorded ? rules : [], purpose);
  const writer = new Writer(graph.inputs);
  rules.forEach((rule, i) => {
    const actions = recordings[i];
    if (actions) {
      const later = recordings.slice(i + 1).flatMap((other) => other ?? []);
      writer.rule(i, actions, nodesOf(later, false));
    } else if (rule.isCertain || purpose === "check") {
      writer.stop(Op.PLAIN_RULE, i);
    }
  });
  writer.stop(Op.PLAIN_RULE, rules.length);

  const { steps, slots } = writer;
  if (steps.length > MOST_STEPS && recorded) return makePlan(genre, purpose, false);
  setLives(steps);
  slots[HAS_CORNERS] = +genre.planes.some(({ on }) => on === "corners");
  const stepBytes = STEP_BYTES * steps.length;
  const words = new Int32Array(stepBytes / 4 + slots.length);
  const fields = new Uint16Array(words.buffer);
  const offsetOf = (slot: number): number => 4 * (slot < 0 ? slots.length + ~slot : slot);
  steps.forEach(([op, skip, life, ...operands], i) => {
    fields.set([op, skip, life, ...operands.map(offsetOf)], STEP_FIELDS * i);
  });
  words.set(slots, stepBytes / 4);
  return { words, stepBytes, totalBytes: words.byteLength + 4 * steps.length, givens: graph.givens };
}
