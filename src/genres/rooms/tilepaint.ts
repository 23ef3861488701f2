import * as p from "../../vocabulary.js";
import { across, blocks, down, outside, runCounts } from "./run-counts.js";
import { text } from "./tilepaint.text.js";

/** An author may colour cells, until the player marks them. */
const tint = p.plane({
  name: "tint",
  role: "note",
  look: { glyphs: { 1: [{ shape: "fill", tone: "ice", char: "" }] } },
});
const shading: p.Layer = {
  ...p.shadingAround(blocks),
  file: p.tokens(p.choice(p.shading.file, p.table(tint, "-", 1)), {
    simplify: ([mark, tinted]) => [mark, mark ? 0 : tinted],
  }),
};

const white = p.not(p.filled(blocks));
const countedBy = (runs: p.Fact<p.Regions>, direction: number, counts: p.Plane): p.Rule =>
  p.every(runs, p.count(p.shaded), p.clueBefore(direction, counts, outside));

export const tilepaint = p.defineGenre({
  id: "tilepaint",
  text,
  layout: [p.roomGridAround(blocks), runCounts, shading],
  gestures: p.shadesRooms(p.roomsAround(blocks), { tint }),
  rules: {
    brNoShade: p.someOf(p.shaded),
    bkMixed: p.shadedWhole(p.roomsAround(blocks)),
    asShadeNe: p.allOf(
      countedBy(p.rowsOf(white), p.Direction.left, across),
      countedBy(p.columnsOf(white), p.Direction.up, down),
    ),
    xClueShaded: p.noneOf(p.shaded, p.filled(blocks)),
    xSumWithoutBlock: p.noneOf(white, p.either(p.filled(across), p.filled(down))),
  },
});
