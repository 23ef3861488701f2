import * as p from "../../vocabulary.js";
import { text } from "./nondango.text.js";
import { inTriples } from "./triples.js";

const circle = (tone: "paper" | "ink"): p.Glyph[] => [{ shape: "circle", tone, size: 0.7 }];
const circles = p.plane({ name: "circles", look: { glyphs: { 1: circle("paper") } } });
const look: p.Look = { glyphs: { 1: circle("ink"), 2: [{ shape: "fill", tone: "pale", char: "" }] } };
const shading = p.plane({ name: "shading", holds: "shading", role: "answer", max: 2, look });

const circled = p.filled(circles);

const markedCircles: p.Layer = {
  ...p.marks(shading, p.not(circled)),
  file: p.choice([p.implied(circles, 1), p.table(shading, "o # %")], ".", p.table(shading, "+", p.Mark.ruledOut)),
  url: p.urlPacked(circles, { values: [1, 0] }),
};

export const nondango = p.defineGenre({
  id: "nondango",
  text,
  layout: [p.roomGrid, markedCircles],
  gestures: null,
  rules: {
    bkMSGe2: p.atMostOneIn(p.rooms, p.shaded),
    msConsecGt3: p.noneOf(inTriples(p.shaded)),
    muConsecGt3: p.noneOf(inTriples(p.both(circled, p.unshaded))),
    bkNoMS: p.eachHolds(p.rooms, p.shaded),
    xShadeOffCircle: p.coveredBy(p.shaded, circled),
  },
});
