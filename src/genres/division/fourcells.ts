import * as p from "../../vocabulary.js";
import { text } from "./fourcells.text.js";
import { countsAndHoles, equalSizeRules, framedBorders } from "./wall-counts.js";

export const fourcells = p.defineGenre({
  id: "fourcells",
  text,
  layout: [countsAndHoles, p.since(1, framedBorders, p.borders)],
  rules: equalSizeRules(4),
});
