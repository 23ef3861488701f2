import * as p from "../../vocabulary.js";
import { text } from "./nawabari.text.js";
import { oneClueEach } from "./rectangles.js";
import { countedDivision, countsAndHoles, framedBorders } from "./wall-counts.js";

const { areas, nmBorderNe, bdDeadEnd } = countedDivision(p.count(p.clues), 1);

export const nawabari = p.defineGenre({
  id: "nawabari",
  text,
  layout: [countsAndHoles, framedBorders],
  rules: { bkNotRect: p.allRectangles(areas), ...oneClueEach(areas, p.clues), nmBorderNe, bdDeadEnd },
});
