// What the genres share that divide the board into rectangles, or into areas with one clue each.
import * as p from "../../vocabulary.js";

/** The rules that each area holds exactly one of some clues. */
export function oneClueEach(areas: p.Fact<p.Regions>, clues: p.Fact<p.Mask>): Record<"bkNoNum" | "bkNumGe2", p.Rule> {
  return {
    bkNoNum: p.eachHolds(areas, clues),
    bkNumGe2: p.atMostOneIn(areas, clues),
  };
}

/** Four of the player's walls never meet at a corner. */
export const noFourWalls = /* @__PURE__ */ (() => p.noCrossing(p.drawnWalls))();
