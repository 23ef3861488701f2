import * as p from "../../vocabulary.js";
import { cornerCountLayout, touches } from "./corner-counts.js";
import { fencedLoopRules, fillsDotsIfFlagged } from "./fenced-loops.js";
import { text } from "./tslither.text.js";

export const tslither = p.defineGenre({
  id: "tslither",
  text,
  layout: cornerCountLayout(),
  rules: { ...fencedLoopRules({ nmTouchNe: p.everyClue(touches) }), cxNoLine: fillsDotsIfFlagged() },
});
