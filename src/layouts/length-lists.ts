// Clues that list some lengths from 1 to 9.
import type { Glyph } from "../board/look.js";
import { numberPlane } from "../board/planes.js";
import { choice, converted, type Code } from "../formats/codes.js";
import { layer, type PlaneLayer } from "./layer.js";

/** Among the lengths of a `lengthList`, a question mark. */
export const ANY_LENGTH = 0xa;

/** Clues of up to `most` lengths, which are the hexadecimal digits of a value. They are drawn over the glyphs `beneath`. */
export function lengthList(most: number, ...beneath: Glyph[]): PlaneLayer<Code> {
  const plane = numberPlane("numbers", {
    min: -1,
    max: parseInt("a".repeat(most), 16),
    labels: "0123456789?",
    look: { glyphs: { "*": [...beneath, { shape: "digits" }] } },
  });
  const token = converted(
    plane,
    new RegExp(`^[1-9-](,[1-9-]){0,${most - 1}}`),
    (list) => parseInt(list.replaceAll("-", "a").replaceAll(",", ""), 16),
    (clue) => [...clue.toString(16)].join().replaceAll("a", "-"),
  );
  return layer(plane, { file: choice(".", token) });
}

/** The lengths in a value of a `lengthList`. */
export const lengthsIn = (clue: number): number[] => Array.from(clue.toString(16), (digit) => parseInt(digit, 16));
