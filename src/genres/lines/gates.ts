// Slalom's gates, and the numbers that the blocks at their ends give them.
import * as p from "../../vocabulary.js";

export const BLOCK = 1;
const UPRIGHT = 2;
const LEVEL = 3;
export const START = 4;

const gate = (turn: number, char: string): p.Glyph[] => [{ shape: "stroke", turn, dashed: true, weight: 0.07, char }];

export const course = /* @__PURE__ */ (() =>
  p.plane({
    name: "course",
    max: START,
    look: {
      glyphs: {
        [BLOCK]: [{ shape: "fill", tone: "ink" }],
        [UPRIGHT]: gate(2, "┆"),
        [LEVEL]: gate(0, "┄"),
        [START]: [{ shape: "circle", tone: "paper", size: 0.7 }],
      },
    },
  }))();

/** The pairs of cells that a line would join if it ran along a gate. */
export const alongGates = /* @__PURE__ */ p.formula((scene) => {
  const [upright, level] = [UPRIGHT, LEVEL].map((kind) =>
    p.Links.within(scene.grid.all).touching(scene.plane(course).between(kind, kind)),
  );
  return new p.Links(level.right, upright.down);
});

export const gates = /* @__PURE__ */ p.formula((scene) => {
  const [upright, level] = [UPRIGHT, LEVEL].map((kind) => scene.plane(course).between(kind, kind));
  return new p.Regions(upright.or(level), new p.Links(p.Links.within(level).right, p.Links.within(upright).down));
});

/** The gates that end at a cell: all or, with a `Direction`, only that way. */
export function gatesAt(scene: p.Scene, cell: number, direction = 0): number[] {
  const [found, kinds] = [new Array<number>(), scene.plane(course)];
  for (let way = direction || 1; way <= (direction || 4); way++) {
    const next = p.neighbourOf(scene, cell, way);
    if (kinds.at(next) === (way <= p.Direction.down ? UPRIGHT : LEVEL)) found.push(gates(scene).at(next));
  }
  return found;
}

/** Each numbered block's number, with the gates that it may mean. */
export const signs = /* @__PURE__ */ p.fact((scene) => {
  const [numbers, arrows] = [scene.plane(p.numbers), scene.plane(p.arrows)];
  const cells = numbers.between(1).and(scene.plane(course).between(BLOCK, BLOCK)).toArray();
  const all = cells.map((cell) => ({ cell, number: numbers.at(cell), gates: gatesAt(scene, cell, arrows.at(cell)) }));
  return all.filter((sign) => sign.gates.length > 0);
});

/** By gate, its number, if each sign means one gate and no two disagree, as is usual. */
export const plainNumbers = /* @__PURE__ */ p.fact((scene) => {
  const numbers = new Array<number>(gates(scene).count + 1).fill(0);
  const gatesByNumber = numbers.slice();
  for (const { number, gates: meant } of signs(scene)) {
    const gate = meant[0];
    if (meant.length !== 1 || number >= numbers.length) return undefined;
    if ((numbers[gate] ||= number) !== number || (gatesByNumber[number] ||= gate) !== gate) return undefined;
  }
  return numbers;
});

/**
 * By gate, its number, where the signs decide it as they do in pzprjs. A gate has the number that stands at both its ends. Then,
 * until nothing changes, it has its only number if that is no other gate's only one, or else a number that no other gate may have.
 */
export const gateNumbers = /* @__PURE__ */ p.fact((scene) => {
  const { count } = gates(scene);
  const numbers = new Array<number>(count + 1).fill(0);
  const offers = numbers.map((): number[] => []);
  const takers = new Map<number, Set<number>>();
  for (const { number, gates: meant } of signs(scene)) {
    for (const gate of meant) offers[gate].push(number);
    if (!takers.has(number)) takers.set(number, new Set());
    for (const gate of meant) takers.get(number)!.add(gate);
  }

  // The gates whose offers, or whose rivals for them, have changed since each test last looked.
  const changed = [new Set(offers.keys()), new Set(offers.keys())];
  const touch = (gate: number): void => changed.forEach((set) => set.add(gate));
  function settle(choices: [gate: number, number: number][]): boolean {
    for (const [gate, number] of choices) numbers[gate] = number;
    for (const [gate] of choices) {
      for (const number of offers[gate].splice(0)) {
        const rivals = takers.get(number)!;
        if (rivals.delete(gate) && rivals.size === 1) rivals.forEach(touch);
      }
    }
    for (const [, number] of choices) {
      for (const rival of takers.get(number)!) {
        offers[rival] = offers[rival].filter((offer) => offer !== number);
        touch(rival);
      }
      takers.get(number)!.clear();
    }
    return choices.length > 0;
  }
  function choose(test: number, numberFor: (gate: number) => number | undefined): [number, number][] {
    const candidates = [...changed[test]];
    changed[test].clear();
    return candidates.flatMap((gate): [number, number][] => {
      const number = numberFor(gate);
      return number ? [[gate, number]] : [];
    });
  }

  // pzprjs counts no rivals for the highest numbers.
  const isContested = new Set<number>();
  function onlyOffer(gate: number): number | undefined {
    const [number, other] = offers[gate];
    if (!number || other || isContested.has(number)) return undefined;
    if (number >= count || [...takers.get(number)!].every((rival) => rival === gate || offers[rival].length > 1))
      return number;
    isContested.add(number);
  }
  function ownOffer(gate: number): number | undefined {
    const own = offers[gate].filter((number) => number < count && takers.get(number)!.size === 1);
    return own.length === 1 ? own[0] : undefined;
  }

  settle(
    offers.flatMap(([first, second], gate): [number, number][] => (first && first === second ? [[gate, first]] : [])),
  );
  while (settle(choose(0, onlyOffer)) || settle(choose(1, ownOffer)));
  return numbers;
});
