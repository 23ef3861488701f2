// Takes down what rules do as a graph of operations, in which equal ones are merged.
import { recording, requireBoard, type Operand, type Recorder } from "./machine.js";
import * as Op from "./ops.js";
import { Report, runRule, type Rule } from "./report.js";
import { Scene, type Given, type Planes } from "./scene.js";

/** The `op` of a value that is handed to the plan. */
const INPUT = -1;

/** Stands in for the result of an operation. */
export class Node {
  constructor(
    readonly id: number,
    readonly op: number,
    readonly operands: readonly (Node | number)[],
  ) {}

  /** Any arithmetic on it ends here. */
  valueOf(): void {
    requireBoard();
  }
}

/** An effect or, with a body, a test of whether to do that. */
export interface Action {
  readonly node: Node;
  readonly body?: Action[];
}

const isOp = (node: Node | number, op: number): node is Node => node instanceof Node && node.op === op;
const isAll = (node: Node | number): boolean => isOp(node, Op.WORD) && node.operands[1] === 0;

/** Facts are written for any cells, and are often given all of them, or none. */
function simplified(op: number, [, a, b]: readonly (Node | number)[]): Node | number | undefined {
  if (op === Op.INTERSECT) return isAll(a) || isOp(b, Op.EMPTY_MASK) || a === b ? b : isAll(b) ? a : undefined;
  if (op === Op.UNITE) return isOp(a, Op.EMPTY_MASK) ? b : isOp(b, Op.EMPTY_MASK) ? a : undefined;
  if (op === Op.PICK) return a === b ? a : undefined;
  if (op !== Op.SUBTRACT) return undefined;
  return isOp(b, Op.EMPTY_MASK) ? a : isAll(a) && isOp(b, op) && b.operands[1] === a ? b.operands[2] : undefined;
}

/** What a plan is for. */
export type Purpose = "check" | "conflicts" | "forcing";

/** A scene without a board. */
class StandIn extends Scene {
  declare ask: (compute: Given) => Operand;
  declare purpose: Purpose;

  override get isForcing(): boolean {
    return this.purpose === "forcing";
  }

  override given(compute: Given): Operand {
    return this.ask(compute);
  }
}

/** What only a board can tell. */
const UNKNOWN = ["cols", "rows", "extras", "answerParts"];

export class Graph implements Recorder {
  /** The report, the scene's `pointers`, and then the value of each of `givens`. */
  readonly inputs: Node[] = [];
  readonly givens: Given[] = [];
  private readonly nodes = new Map<string, Node>();
  private actions: Action[] = [];
  private hasRefused = false;
  private scene: Scene | undefined;

  /** What each rule does; undefined for one that must read the board itself. */
  record(genre: Planes, rules: readonly Rule[], purpose: Purpose): (Action[] | undefined)[] {
    const report = this.input();
    const pointers = [genre, ...genre.planes].map(() => this.input());
    let scene: StandIn;
    recording(this, () => {
      this.scene = scene = new StandIn(genre, 0, 0, undefined!, pointers);
      for (const name of UNKNOWN) Object.defineProperty(scene, name, { get: requireBoard });
      scene.purpose = purpose;
      scene.unfinished = purpose !== "check";
      const asked = new Map<Given, Operand>();
      scene.ask = (compute) => {
        if (!asked.has(compute)) asked.set(compute, (this.givens.push(compute), this.input()));
        return asked.get(compute)!;
      };
    });
    return rules.map((rule) => {
      if (!rule.isFormula) return undefined;
      const actions = (this.actions = []);
      return this.completes(() => recording(this, () => runRule(rule, scene, new Report(scene, report, false))))
        ? actions
        : undefined;
    });
  }

  value(op: number, operands: (Node | number)[]): Operand {
    // One step can combine two columns and keep the wanted rows.
    const [kind, left, right, isScalar] = operands;
    if (op === Op.COMBINE && kind === Op.AND && !isScalar && isOp(left, op) && left.operands[4] === 0 && !operands[4])
      return this.value(op, [...left.operands.slice(0, 4), right]);
    const key = [op, ...operands.map((operand) => (operand instanceof Node ? `#${operand.id}` : operand))].join();
    const node = simplified(op, operands) ?? this.nodes.get(key) ?? this.add(key, op, operands);
    return node as Operand;
  }

  effect(op: number, operands: Operand[]): void {
    this.actions.push({ node: this.add(`!${this.nodes.size}`, op, operands) });
  }

  when(test: Node | number, body: () => void): void {
    if (!(test instanceof Node)) return test ? body() : undefined;
    const outer = this.actions;
    outer.push({ node: test, body: (this.actions = []) });
    // Otherwise the plan still makes the test, and hands the whole rule to the host only on boards that pass it.
    if (!this.completes(body))
      outer.at(-1)!.body!.splice(0, Infinity, { node: this.add(`!${this.nodes.size}`, Op.PLAIN_RULE, []) });
    this.actions = outer;
  }

  refuse(): never {
    this.hasRefused = true;
    throw new TypeError("this reads the board, so it cannot be planned");
  }

  /** False also for a rule that is at fault: it throws again if a board gets as far as it. */
  private completes(work: () => void): boolean {
    const before = this.hasRefused;
    this.hasRefused = false;
    try {
      work();
    } catch {
      this.hasRefused = true;
    }
    const isPlanned = !this.hasRefused;
    this.hasRefused = before;
    // A fact that hid a refusal has remembered a wrong value.
    if (!isPlanned) this.scene!.facts = undefined;
    return isPlanned;
  }

  private input(): Operand {
    const node = this.add(`?${this.nodes.size}`, INPUT, []);
    this.inputs.push(node);
    return node as unknown as Operand;
  }

  private add(key: string, op: number, operands: (Node | number)[]): Node {
    const node = new Node(this.nodes.size, op, operands);
    this.nodes.set(key, node);
    return node;
  }
}
