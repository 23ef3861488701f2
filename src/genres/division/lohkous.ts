import * as p from "../../vocabulary.js";
import { text } from "./lohkous.text.js";
import { oneClueEach } from "./rectangles.js";
import { spanCounts } from "./span-counts.js";
import { spanLists } from "./span-lists.js";

const clueCount = p.count(p.clues);
const joins = p.unparted({ whole: [clueCount, 1] });
const areas = p.regionsOf(p.allCells, joins);
const withOneClue = p.where(p.finished(areas), clueCount, 1);
const { bkNoNum, bkNumGe2 } = oneClueEach(areas, p.clues);
const { unlisted, questionMarks, unmet } = spanCounts(areas);

export const lohkous = p.defineGenre({
  id: "lohkous",
  text,
  layout: [spanLists(), p.borders],
  rules: {
    ceNoNum: bkNoNum,
    bdUnused: p.noWallInside(p.where(areas, clueCount, p.atMost(1)), joins),
    bkUnknown: p.every(withOneClue, unlisted, p.atMost(questionMarks)),
    nmMissing: p.every(withOneClue, unmet, 0),
    bkNumGe2,
  },
});
