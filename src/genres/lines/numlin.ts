import * as p from "../../vocabulary.js";
import { text } from "./numlin.text.js";
import { equalEndsRules } from "./paired-clues.js";

export const numlin = p.defineGenre({
  id: "numlin",
  aliases: ["numberlink"],
  text,
  layout: [p.numbers, p.linesBetweenClues],
  rules: equalEndsRules(p.numbers),
});
