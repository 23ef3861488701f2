import * as p from "../../vocabulary.js";
import { text } from "./ichimagax.text.js";
import { between, networkRules, wiredCircles } from "./wires.js";

export const ichimagax = p.defineGenre({
  id: "ichimagax",
  text,
  urlOnlyFlags: "x",
  layout: wiredCircles("cross"),
  rules: {
    brNoLine: p.someLine(p.steps),
    lnBranch: p.noExitsUnlessCrossing(p.steps, p.Exits.three, between),
    ...networkRules({ mayCross: true }),
  },
});
