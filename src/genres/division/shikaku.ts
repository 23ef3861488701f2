import * as p from "../../vocabulary.js";
import { oneClueEach } from "./rectangles.js";
import { text } from "./shikaku.text.js";

const areas = p.areas({ whole: [p.count(p.clues), 1] });

export const shikaku = p.defineGenre({
  id: "shikaku",
  text,
  layout: [p.circledNumbers, p.borders],
  rules: {
    ...oneClueEach(areas, p.clues),
    bkNotRect: p.allRectangles(areas),
    bkSizeNe: p.every(areas, p.size, p.from(1, p.clue)),
    bdDeadEnd: p.noDanglingWall(),
    xNumberRange: p.noZero(p.numbers),
  },
});
