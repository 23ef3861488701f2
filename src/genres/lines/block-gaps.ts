// A URL that lists a few marked cells by the gaps between them.
import type * as p from "../../vocabulary.js";

/** A digit skips fewer cells than this, and "." just so many. */
const RADIX = 36;

/** Before each cell that is filled in a plane, how many are blank. Nothing marks the end of the list. */
export function blockGaps(plane: p.Plane): p.UrlSection {
  return {
    read(input) {
      const blocks = input.scene.plane(plane);
      for (let cell = 0; cell < blocks.length && /^\.|\w/.test(input.rest);) {
        input.refuseNewLine();
        if (input.peek() === ".") {
          input.take();
          cell += RADIX;
          continue;
        }
        cell += input.takeDigits(1, RADIX);
        if (cell < blocks.length) blocks.set(cell++, 1);
      }
    },
    write(scene) {
      const blocks = scene.plane(plane);
      let text = "";
      for (let cell = 0, gap = 0; cell < blocks.length; cell++) {
        if (!blocks.at(cell) && ++gap < RADIX) continue;
        text += gap < RADIX ? gap.toString(RADIX) : ".";
        gap = 0;
      }
      return text;
    },
  };
}
