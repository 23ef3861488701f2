import * as p from "../../vocabulary.js";
import { sizeEntries, sizedAreas, writesSizes } from "./area-sizes.js";
import { text } from "./fillomino.text.js";
import { wallsAndBorders } from "./numbered-areas.js";

const { areas, bkSizeLt, bkSizeGt3, sizeRules, lastRules } = sizedAreas();

export const fillomino = p.defineGenre({
  id: "fillomino",
  aliases: ["fillomino01"],
  text,
  layout: [p.flag("t"), p.numbers, sizeEntries(), wallsAndBorders()],
  gestures: writesSizes(),
  aids: [p.showsOutlines(areas)],
  rules: { bkSizeLt, bkSizeGt3, ...sizeRules, ...lastRules },
});
