import * as p from "../../vocabulary.js";
import { text } from "./ichimaga.text.js";
import { SPLIT_OFF } from "../split-off.js";
import { between, networkRules, wiredCircles } from "./wires.js";

export const ichimaga = p.defineGenre({
  id: "ichimaga",
  text,
  splitOff: SPLIT_OFF.ichimaga,
  layout: wiredCircles("def"),
  rules: { brNoLine: p.someLine(p.steps), ...p.noForks(p.steps, between), ...networkRules() },
});
