import * as p from "../../vocabulary.js";
import { cornerCountLayout, visitedCorners } from "./corner-counts.js";
import { fencedLoopRules } from "./fenced-loops.js";
import { text } from "./vslither.text.js";

export const vslither = p.defineGenre({
  id: "vslither",
  text,
  layout: cornerCountLayout(),
  rules: fencedLoopRules({ nmVertexNe: p.everyClue(visitedCorners) }),
});
