import * as p from "../../vocabulary.js";
import { sizeEntries, sizedAreas, writesSizes } from "./area-sizes.js";
import { wallsAndBorders } from "./numbered-areas.js";
import { text } from "./symmarea.text.js";

const { areas, bkSizeLt, bkSizeGt3, sizeRules, lastRules } = sizedAreas();

export const symmarea = p.defineGenre({
  id: "symmarea",
  text,
  layout: [p.flag("t"), p.numbers, sizeEntries(), wallsAndBorders()],
  gestures: writesSizes(),
  aids: [p.showsOutlines(areas)],
  rules: { bkSizeLt, bkSizeGt3, ...sizeRules, bkNotSymmRoom: p.every(areas, p.asymmetry(), 0), ...lastRules },
});
