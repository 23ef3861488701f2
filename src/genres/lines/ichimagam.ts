import * as p from "../../vocabulary.js";
import { text } from "./ichimagam.text.js";
import { between, networkRules, wiredCircles } from "./wires.js";

export const ichimagam = p.defineGenre({
  id: "ichimagam",
  text,
  urlOnlyFlags: "m",
  layout: wiredCircles("mag"),
  rules: { brNoLine: p.someLine(p.steps), ...p.noForks(p.steps, between), ...networkRules({ isMagnetic: true }) },
});
