// Arrows that share their plane with other clues.
import type { Plane } from "../board/board.js";
import type { Glyph } from "../board/look.js";
import { plane as newPlane } from "../board/planes.js";
import { alphabet, choice, table, type Code } from "../formats/codes.js";
import { takingInBlanks } from "../formats/url-runs.js";
import { layer, type PlaneLayer } from "./layer.js";

/** One plane for a `Direction` and, from 5 on, for the clues that `others` draw. */
export function arrowsAnd(...others: Glyph[]): Plane {
  const glyphs = [...[6, 2, 4, 0].map((turn): Glyph => ({ shape: "arrow", turn })), ...others];
  const look = { glyphs: Object.fromEntries(glyphs.map((glyph, i) => [i + 1, [glyph]])) };
  return newPlane({ name: "arrows", max: glyphs.length, look });
}

/** Clues in a plane that has a `Direction`, or 5 for a question mark. */
export function arrowsOrUnknown(plane: Plane): PlaneLayer<Code> {
  return layer(plane, {
    file: alphabet(plane, ".1234-"),
    url: choice(table(plane, ".", 5), takingInBlanks(plane, ["1234", "6789", "bcde"], 1)),
  });
}
