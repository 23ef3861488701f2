import * as p from "../../vocabulary.js";
import { text } from "./nagare.text.js";
import { arrowSigns, brokenArrows, crossedArrows, wayBy } from "./one-way.js";
import { white } from "./tours.js";
import { arrowsOffWind, crossedWinds, stepsAgainstWind, windSigns } from "./winds.js";

const onBlack = p.implied(p.holes, 1);
const clues: p.Layer = {
  file: p.choice(p.table(p.arrows, ". u d l r"), [p.table(p.arrows, "N U D L R"), onBlack]),
  url: p.runs(p.choice(p.alphabet(p.arrows, "1234", 1), [p.alphabet(p.arrows, "56789"), onBlack]), { skip: "a" }),
};

const signs = arrowSigns(p.not(crossedArrows));
const way = wayBy(signs, windSigns);

export const nagare = p.defineGenre({
  id: "nagare",
  text,
  layout: [clues, p.directedLines({ barred: p.besideAny(p.holeCells) })],
  rules: {
    brNoLine: p.someLine(p.steps),
    arAgainstWind: p.noneOf(arrowsOffWind()),
    lnOnShade: p.noneOf(p.visited, p.holeCells),
    lnCross: p.noCrossing(p.steps),
    lnBranch: p.noBranch(p.steps),
    lrAcrossArrow: p.noneOf(crossedArrows),
    lrAgainstArrow: p.noneOf(brokenArrows(signs, way)),
    lrAgainstWind: p.noLinks(stepsAgainstWind(way)),
    lrAcrossWind: p.noneOf(crossedWinds),
    arNoLine: p.coveredBy(p.both(p.filled(p.arrows), white), p.visited),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
  },
});
