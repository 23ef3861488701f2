// Slalom's clues in a file and in a URL, in each layout that they have had.
import * as p from "../../vocabulary.js";
import { BLOCK, START, course, gates, gatesAt } from "./gates.js";

const cellsOf = (scene: p.Scene, kind: number): number[] => scene.plane(course).between(kind, kind).toArray();

/** The oldest layouts number the gates themselves. Each block takes the least of those that end at it. */
function moveNumbersToBlocks(scene: p.Scene): void {
  const numbers = scene.plane(p.numbers);
  const byGate = new Map<number, number>();
  for (const cell of numbers.filled().toArray()) {
    byGate.set(gates(scene).at(cell), numbers.at(cell) || Infinity);
    numbers.set(cell, p.Clue.none);
  }
  for (const cell of cellsOf(scene, BLOCK)) {
    const least = Math.min(...gatesAt(scene, cell).map((gate) => byGate.get(gate) ?? Infinity));
    if (least < Infinity) numbers.set(cell, least);
  }
}

function numberingGates<Input extends { scene: p.Scene }, Section extends { read(input: Input): void }>(
  section: Section,
): Pick<Section, "read"> {
  return {
    read(input: Input) {
      section.read(input);
      moveNumbersToBlocks(input.scene);
    },
  };
}

function file(): p.Layer {
  const plain = p.table(course, ". # i - o");
  const block = p.implied(course, BLOCK);
  const number = p.choice(p.decimal(p.numbers), "-");
  const oldest = p.tokens(p.choice(p.table(course, ". # i w o"), [p.table(course, "i w", 2), p.decimal(p.numbers)]));
  const older = p.since(
    1,
    { file: p.tokens(p.choice(plain, [block, p.decimal(p.numbers)])) },
    { file: { planes: [], role: "clue", write: () => "", ...numberingGates(oldest) } },
  );
  const current = p.tokens(p.choice(plain, [block, p.digits(p.arrows, 1, 5), ",", number]));
  return { ...p.since(2, { file: current }, older), fileVersion: 3 };
}

const start: p.UrlSection = {
  read(input) {
    const values = input.scene.plane(course);
    input.expect("/", "before the start");
    const cell = input.takeNumber("before the start");
    if (cell >= values.length || values.at(cell))
      throw input.error("bad-token", "the start must be an empty cell of the board");
    values.set(cell, START);
  },
  write(scene) {
    const cells = cellsOf(scene, START);
    if (cells.length === 1) return `/${cells[0]}`;
    throw p.errorAt("cannot-write", scene, "cells", cells[1] ?? 0, "a URL must have exactly one start");
  },
};

function url(): p.UrlSection {
  const kinds = p.runs(p.alphabet(course, "123", BLOCK), { skip: "4" });
  const withoutStart: p.UrlSection = {
    read: (input) => kinds.read(input),
    write(scene) {
      const starts = cellsOf(scene, START);
      for (const cell of starts) scene.plane(course).set(cell, 0);
      const text = kinds.write(scene);
      for (const cell of starts) scene.plane(course).set(cell, START);
      return text;
    },
  };
  const onBlocks = {
    places: (scene: p.Scene) => cellsOf(scene, BLOCK),
    limit: "a URL has no place for this block's clue",
  };
  const firstCells = (scene: p.Scene): number[] =>
    Array.from({ length: gates(scene).count }, (_, i) => gates(scene).first(i + 1));
  const current = p.runs(p.arrowHex(p.numbers, p.digits(p.numbers)), onBlocks);
  const oldest = { ...current, ...numberingGates(p.runs(p.shortHex(p.numbers), { places: firstCells })) };
  const numbers = p.byUrlFlag(current, { d: current, p: p.runs(p.shortHex(p.numbers), onBlocks), "": oldest });
  return p.inTurn(withoutStart, numbers, start);
}

export function courseLayer(): p.Layer {
  const fillDefaults = (scene: p.Scene): void => {
    const values = scene.plane(course);
    if (values.at(0) === 0 && values.between(START, START).next(0) < 0) values.set(0, START);
  };
  return { ...file(), url: url(), fillDefaults };
}
