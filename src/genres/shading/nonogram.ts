import * as p from "../../vocabulary.js";
import { text } from "./nonogram.text.js";

const lists = p.outsideNumbers({ sides: 2, depth: "half", ticked: true });

export const nonogram = p.defineGenre({
  id: "nonogram",
  text,
  layout: [p.framed(lists, p.shading)],
  rules: {
    exNoMatch: p.runsAsListed(lists, p.shaded),
  },
});
