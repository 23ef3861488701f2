// What the genres share in which the player marks the unshaded cells too, and a blank cell is neither.
import * as p from "../../vocabulary.js";

/** Shading that a file gives as 0, 1 and 2. An answer is a grid, since a list of the shaded cells leaves the others blank. */
export function bothTones({ answer, ...marks }: p.PlaneLayer<p.Code>): p.Layer {
  return { ...marks, file: p.table(p.shading, "0 1 2"), answer: answer && { shading: answer.shading } };
}

/** The cells that the player has marked as unshaded. */
export const markedLight = /* @__PURE__ */ (() => p.marked(p.shading, p.Mark.ruledOut))();

/** A rule for the areas of each of two colours. */
export function forAreasOf(...colours: p.Fact<p.Mask>[]): (rule: (areas: p.Fact<p.Regions>) => p.Rule) => p.Rule {
  const areas = colours.map((colour) => p.regionsOf(colour));
  return (rule) => p.allOf(...areas.map(rule));
}
