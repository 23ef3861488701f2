import type { Plane } from "../board/board.js";
import { foreign } from "../engine/machine.js";
import { Scene, type Fact } from "../engine/scene.js";
import type { Values } from "../engine/values.js";

export type { Fact };

/** Makes a fact that is computed at most once a check, and only if a rule asks for it. */
export function fact<T>(compute: (scene: Scene) => T): Fact<T> {
  return (scene) => {
    if (!(scene instanceof Scene)) throw foreign();
    const facts = (scene.facts ??= []);
    for (let i = 0; i < facts.length; i += 2) if (facts[i] === compute) return facts[i + 1] as T;
    const value = compute(scene);
    facts.push(compute, value);
    return value;
  };
}

/**
 * A fact that only combines others, which it takes with `scene.get`, and never reads a single cell.
 * It is called once, with no board, and what it does then runs in the wasm for every board.
 */
export function formula<T>(combine: (scene: Scene) => T): Fact<T> {
  return Object.assign(fact(combine), { isFormula: true });
}

/** A plane, or values that are worked out from planes. */
export type Source = Plane | Fact<Values>;

export function valuesIn(scene: Scene, source: Source): Values {
  return typeof source === "function" ? scene.get(source) : scene.plane(source);
}
