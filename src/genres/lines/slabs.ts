// The blocks of Zabajaba: 1×3 either way, or 2×2, each drawn as a line through its cells.
import * as p from "../../vocabulary.js";
import { stepsAvoiding } from "./loops.js";

const NONE = 0;

const formOfBox = /* @__PURE__ */ p.tabulated((width, height) => (width + height === 4 ? width : NONE));

/** The width of a region that is such a block, which tells the three apart. */
const formSoFar: p.Measure = (places, scene) => {
  const [width, height, size] = [p.width, p.height, p.size].map((measure) => measure(places, scene).least);
  return p.exact(formOfBox(width.min(4), height.min(4)).and(width.times(height).equals(size)));
};

const drawnLines = /* @__PURE__ */ p.pathsOf(/* @__PURE__ */ p.soFar(p.steps));
const wholeBlocks = /* @__PURE__ */ (() => p.cellsOf(p.where(drawnLines, formSoFar, p.otherThan(NONE))))();

/** On an unfinished board, a line that has the form of a block cannot grow. */
export const slabSteps = /* @__PURE__ */ (() => stepsAvoiding(p.either(p.clues, wholeBlocks)))();

/** From 1 to 3 for the three forms, and 0 for a line that can never have one. */
export const form: p.Measure = (places, scene) => {
  const isFinal = p.finalSize(places, scene).applies;
  const isTooLarge = (): p.Column => p.sum(p.width, p.height)(places, scene).least.above(4);
  return p.exact(formSoFar(places, scene).least, isFinal?.or(isTooLarge()));
};
