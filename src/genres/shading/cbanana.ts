import * as p from "../../vocabulary.js";
import { text } from "./cbanana.text.js";

const sizesFit = (colour: p.Fact<p.Mask>): p.Rule =>
  p.every(p.both(p.positive(), colour), p.regionSize(p.regionsOf(colour)), p.clue);

export const cbanana = p.defineGenre({
  id: "cbanana",
  text,
  layout: [p.numbers, p.shading],
  rules: {
    csNotRect: p.allRectangles(p.regionsOf(p.shaded)),
    cuRect: p.every(p.regionsOf(p.unshaded), p.gaps, p.otherThan(0)),
    bkSizeNe: p.allOf(sizesFit(p.shaded), sizesFit(p.unshaded)),
    xNumberRange: p.noZero(p.numbers),
  },
});
