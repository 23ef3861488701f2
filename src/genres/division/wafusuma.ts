import * as p from "../../vocabulary.js";
import { sizeEntries, sizedAreas, writesSizes } from "./area-sizes.js";
import { circleRules } from "./circled-sums.js";
import { edgeAndCellNumbers } from "./edge-clues.js";
import { undrawn } from "./numbered-areas.js";
import { text } from "./wafusuma.text.js";

const circle: p.Glyph = { shape: "circle", tone: "paper", size: 0.54 };
const look: p.Look = { glyphs: { "*": [{ ...circle, char: "" }, { shape: "text" }], [p.Clue.unknown]: [circle] } };
const circles = p.numberPlane("numbers", { name: "circles", on: "edges", look });

const sized = sizedAreas({ unwalled: undrawn });
const { nmSumNe, bdUnusedCircle, xHiddenSum } = circleRules(circles, sized);

export const wafusuma = p.defineGenre({
  id: "wafusuma",
  text,
  layout: [...edgeAndCellNumbers(circles), sizeEntries(), p.borders],
  gestures: writesSizes({ given: () => false }),
  aids: [p.showsOutlines(sized.areas)],
  rules: {
    bkSizeLt: sized.bkSizeLt,
    ...sized.sizeRules,
    nmSumNe,
    bdUnusedCircle,
    ...sized.lastRules,
    xHiddenSum,
  },
});
