import * as p from "../../vocabulary.js";
import { text } from "./familyphoto.text.js";
import { oneClueEach } from "./rectangles.js";

const circles = p.plane({ name: "circles", look: { glyphs: { 1: [{ shape: "circle", tone: "grey", size: 0.8 }] } } });
const number = p.clueToken(p.numbers);
const file = p.choice([p.table(circles, "#", 1), p.choice("", number, ".")], ".", number);

const people = p.filled(circles);
const sideBySide = p.linksWithin(people);
const photos = p.areas({ whole: [p.count(p.clues), 1], neverParted: sideBySide });
const { bkNoNum, bkNumGe2 } = oneClueEach(photos, p.clues);

export const familyphoto = p.defineGenre({
  id: "familyphoto",
  text,
  layout: [{ file, url: p.urlPacked(circles) }, { url: p.numbers.url }, p.borders],
  rules: {
    lnDivide: p.noNeighbours(p.both(p.drawnAcross(p.borders), sideBySide)),
    bkNoNum,
    bkCircleNe: p.every(p.reaching(photos, p.count(p.clues), 1), p.count(people), p.clue),
    bkNumGe2,
    bkNotRect: p.allRectangles(photos),
    bdDeadEnd: p.noDanglingWall(),
  },
});
