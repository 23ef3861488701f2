import * as p from "../../vocabulary.js";
import { drawsAndPencils } from "./triplace-clicks.js";
import { text } from "./triplace.text.js";

const clues = p.runClues();
const { blocks, across, down, outside, file } = clues;
const url = p.runCountsInUrl(clues, "_", ["$", p.digits(across, 1, 36)], [p.choice("@", "%"), p.digits(down, 1, 36)]);

const white = p.not(p.filled(blocks));
const pieces = p.areas({ cells: white, whole: [p.size, p.atMost(5)] });
const misfits = p.soFar(p.cellsOf(p.where(p.finished(pieces), p.size, p.otherThan(3))));
const bars = p.formula((scene) => {
  const regions = scene.get(pieces);
  const bent = regions.meeting(regions.links.withExits(p.Exits.turn));
  const unbent = scene.get(p.cellsOf(p.reaching(pieces, p.size, 3))).without(bent);
  return scene.unfinished ? unbent.without(scene.get(misfits)) : unbent;
});

/** A bar that lies along a run counts in its first cell only. */
function barsCounted(runs: p.Fact<p.Regions>, back: number, counts: p.Plane): p.Rule {
  const firsts = p.except(bars, p.leaving(p.soFar(p.linksOf(pieces)), back));
  return p.every(runs, p.count(firsts), p.clueBefore(back, counts, outside));
}

export const triplace = p.defineGenre({
  id: "triplace",
  text,
  layout: [{ file, url }, p.division({ holes: blocks }), p.pencilMarks(". + -")],
  gestures: drawsAndPencils(blocks),
  rules: {
    bkSizeLt3: p.every(pieces, p.size, p.atLeast(3)),
    asLblockNe: p.allOf(
      barsCounted(p.rowsOf(white), p.Direction.left, across),
      barsCounted(p.columnsOf(white), p.Direction.up, down),
    ),
    bkSizeGt3: p.every(pieces, p.size, p.atMost(3)),
    xSumWithoutBlock: p.noneOf(white, p.either(p.filled(across), p.filled(down))),
  },
});
