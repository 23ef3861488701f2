import * as p from "../../vocabulary.js";

/**
 * Shading around numbers, in a grid where the player may also tick off cells. `marks` lists the tokens of the three
 * `Mark`s. A token says one thing only, so a mark hides a tick.
 */
export function tickedShading(marks: string, tick: string): p.Layer {
  const code = p.choice(p.table(p.shading, marks), p.table(p.ticks(), tick, 1));
  const simplify = ([mark, isTicked]: readonly number[]): number[] => [mark, mark === p.Mark.open ? isTicked : 0];
  return { ...p.shadingAround(p.numbers), file: p.tokens(code, { simplify }) };
}
