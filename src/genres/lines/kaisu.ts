import * as p from "../../vocabulary.js";
import { text } from "./kaisu.text.js";
import { visitingLayout, visitingRules, visitsCountCircles } from "./room-visits.js";

const circles = p.plane({ name: "circles", look: { glyphs: { 1: [{ shape: "circle", tone: "paper", size: 0.5 }] } } });

export const kaisu = p.defineGenre({
  id: "kaisu",
  text,
  layout: visitingLayout({ file: p.table(circles, ". 1"), url: p.cellSpans(circles) }),
  rules: visitingRules(visitsCountCircles(circles)),
});
