import * as p from "../../vocabulary.js";
import { text } from "./kropki.text.js";
import { noRepeatInLines, withinSide } from "./latin.js";

const dot = (tone: "paper" | "ink"): p.Glyph[] => [{ shape: "circle", tone, size: 0.3 }];
const plane = p.plane({
  name: "dots",
  on: "edges",
  max: 2,
  frame: false,
  look: { glyphs: { 1: dot("paper"), 2: dot("ink") } },
});
const dots = p.layer(plane, {
  file: p.table(plane, "0 1 2"),
  url: p.urlPacked(plane, { base: 3, places: p.INNER_EDGES }),
});
const entries = p.entries();

const [none, white, black] = [0, 1, 2].map((value) => p.linksWith(dots, value));
const isNext = (a: p.Column, b: p.Column): p.Column => a.max(b).equals(a.min(b).plus(1));
const isDouble = (a: p.Column, b: p.Column): p.Column => a.max(b).equals(a.min(b).times(2));
const noneThat = (links: p.Fact<p.Links>, test: typeof isNext): p.Rule =>
  p.noNeighbours(p.both(links, p.neighboursWhere(entries, test)));

/** 1 and 2 may have either dot. */
const dotted = (other: p.Fact<p.Links>, test: typeof isNext): p.Rule =>
  p.allOf(
    noneThat(none, test),
    noneThat(other, (a, b) => test(a, b).and(a.max(b).above(2))),
  );

export const kropki = p.defineGenre({
  id: "kropki",
  text,
  layout: [dots, entries],
  rules: {
    nmDupRow: noRepeatInLines(entries),
    nmSubNe1: noneThat(white, (a, b) => isNext(a, b).equals(0)),
    nmSubEq1: dotted(black, isNext),
    nmDivNe2: noneThat(black, (a, b) => isDouble(a, b).equals(0)),
    nmDivEq2: dotted(white, isDouble),
    ceNoNum: p.coveredBy(p.allCells, p.filled(entries)),
    xNumberRange: withinSide(entries),
  },
});
