import * as p from "../../vocabulary.js";
import { text } from "./cts.text.js";
import { runsFitLists, wildcardLists, withWildcards } from "./loose-lists.js";

const lists = wildcardLists();

export const cts = p.defineGenre({
  id: "cts",
  text,
  layout: [p.framed(lists, p.shading)],
  rules: {
    cs2x2: p.no2x2(p.shaded),
    exNoMatch: runsFitLists(lists, withWildcards),
    csDivide: p.connected(p.shaded),
  },
});
