import type { Scene } from "../engine/scene.js";

/** Something that is true of a board. Call it with the scene to get it. */
export type Fact<T> = (scene: Scene) => T;

/** Makes a fact that is computed at most once a check, and only if a rule asks for it. */
export function fact<T>(compute: Fact<T>): Fact<T> {
  return (scene) => {
    const { facts } = scene;
    for (let i = 0; i < facts.length; i += 2) if (facts[i] === compute) return facts[i + 1] as T;
    const value = compute(scene);
    facts.push(compute, value);
    return value;
  };
}
