import * as p from "../../vocabulary.js";
import { text } from "./fivecells.text.js";
import { countsAndHoles, equalSizeRules, framedBorders } from "./wall-counts.js";

export const fivecells = p.defineGenre({
  id: "fivecells",
  text,
  layout: [countsAndHoles, framedBorders],
  rules: equalSizeRules(5),
});
