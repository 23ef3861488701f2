import * as p from "../../vocabulary.js";
import { text } from "./simpleloop.text.js";
import { blackCells, tourRules } from "./tours.js";

export const simpleloop = p.defineGenre({
  id: "simpleloop",
  text,
  layout: [blackCells, p.lines],
  gestures: p.drawsLines({ barred: p.besideAny(p.holeCells) }),
  rules: tourRules(),
});
