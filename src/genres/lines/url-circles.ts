// A few circles in a URL, each with the blanks after it.
import type * as p from "../../vocabulary.js";

/** A character stands for up to 18 cells, of which only the first may have a circle: "0" to "h" if so, else "i" to "z". */
const LONGEST = 18;

export const urlCircles = (circles: p.Plane): p.UrlSection => ({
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
});
