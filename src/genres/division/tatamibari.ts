import * as p from "../../vocabulary.js";
import { noFourWalls, oneClueEach } from "./rectangles.js";
import { text } from "./tatamibari.text.js";

const [SQUARE, TALL, WIDE] = [0, 1, 2];
const bar = (turn: number, char: string): p.Glyph => ({ shape: "stroke", turn, size: 0.5, weight: 0.08, char });
const glyphs: p.Look["glyphs"] = {
  [SQUARE]: [bar(0, "+"), bar(2, "")],
  [TALL]: [bar(2, "|")],
  [WIDE]: [bar(0, "-")],
  [p.Clue.unknown]: [{ shape: "text" }],
};
const signs = p.numberPlane("symbols", { name: "signs", max: WIDE, labels: "+|-", look: { glyphs } });
const signLayer: p.Layer = {
  file: p.table(signs, "- . c a b", p.Clue.unknown),
  url: p.runs(p.choice(p.table(signs, ".", p.Clue.unknown), p.alphabet(signs, "312"))),
};

const clues = p.filled(signs);
const areas = p.areas({ whole: [p.count(clues), 1] });
const { bkNoNum, bkNumGe2 } = oneClueEach(areas, clues);
const rectangles = p.where(areas, p.gaps, 0);
const matsWith = (sign: number): p.Subject => p.where(rectangles, p.clueIn(signs), sign);
const [width, height] = [p.width, p.height].map(p.uncounted);

export const tatamibari = p.defineGenre({
  id: "tatamibari",
  text,
  layout: [signLayer, p.borders],
  rules: {
    bdCross: noFourWalls,
    bkNoNum,
    bkNotSquare: p.every(matsWith(SQUARE), width, height),
    bkNotHRect: p.every(matsWith(WIDE), width, p.atLeast(p.sum(height, 1))),
    bkNotVRect: p.every(matsWith(TALL), height, p.atLeast(p.sum(width, 1))),
    bkNumGe2,
    bkNotRect: p.allRectangles(areas),
    bdDeadEnd: p.noDanglingWall(),
  },
});
