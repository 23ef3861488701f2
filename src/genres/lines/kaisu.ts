import * as p from "../../vocabulary.js";
import { text } from "./kaisu.text.js";
import { visitingLayout, visitingRules, visitsCountCircles } from "./room-visits.js";

const circles = p.plane({ name: "circles", look: { glyphs: { 1: [{ shape: "circle", tone: "paper", size: 0.5 }] } } });

/** A character stands for up to 18 cells, of which only the first may have a circle: "0" to "h" if so, else "i" to "z". */
const LONGEST = 18;
const url: p.UrlSection = {
  planes: [circles],
  read(input) {
    const values = input.scene.plane(circles);
    for (let cell = 0; cell < values.length;) {
      const isCapital = /[A-Z]/.test(input.peek());
      const digit = input.takeDigits(1, 36, "before the last cell");
      if (isCapital) throw input.unexpected();
      values.set(cell, +(digit < LONGEST));
      cell += (digit % LONGEST) + 1;
    }
  },
  write(scene) {
    const values = scene.plane(circles);
    let text = "";
    for (let first = 0, cell = 1; first < values.length; cell++) {
      if (cell < values.length && cell - first < LONGEST && !values.at(cell)) continue;
      text += (cell - first - 1 + (values.at(first) ? 0 : LONGEST)).toString(36);
      first = cell;
    }
    return text;
  },
};

export const kaisu = p.defineGenre({
  id: "kaisu",
  text,
  layout: visitingLayout({ file: p.table(circles, ". 1"), url }),
  rules: visitingRules(visitsCountCircles(circles)),
});
