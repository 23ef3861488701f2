import * as p from "../../vocabulary.js";
import { text } from "./ichimagam.text.js";
import { noForks } from "./loops.js";
import { between, networkRules, wiredCircles } from "./wires.js";

export const ichimagam = p.defineGenre({
  id: "ichimagam",
  text,
  urlOnlyFlags: "m",
  layout: wiredCircles("mag"),
  rules: { brNoLine: p.someLine(p.steps), ...noForks(between), ...networkRules({ isMagnetic: true }) },
});
