// Bars that may cross, in files that have them in one grid with the clues.
import * as p from "../../vocabulary.js";
import { BAR_GLYPHS, BAR_SYMBOLS, edgeCrosses } from "./bars.js";
import { Stroke, strokePlane, withoutNone } from "./stroke-planes.js";

/** "+" is a crossing here, as in a file, so "x" is the mark for an empty cell. */
export const crossbars = /* @__PURE__ */ strokePlane("bars", BAR_GLYPHS, "┼", { shape: "cross", char: "x" });

/** Each token may start with "o", for a pencilled circle. */
export function amongClues(clues: p.Plane, clueToken: p.Code, symbols: Record<string, number> = {}): p.Layer {
  const inFile = { l: Stroke.first, "-": Stroke.second, "+": Stroke.both };
  const inAnswers = { ...inFile, ...BAR_SYMBOLS, "┼": Stroke.both, ...symbols };
  const bars = p.symbols(crossbars, p.table(crossbars, inFile), inAnswers, clues);
  const token = p.choice(".", clueToken, bars.file);
  const simplify = ([clue, bar, note]: readonly number[]): number[] => [clue, withoutNone(bar), note];
  return { ...bars, file: p.tokens(p.choice(token, [p.table(p.pencil, "o", 1), token]), { simplify }) };
}

/** Crosses on all edges. Older files leave out the frame, which shows in the length of their first row. */
export function crossesWithFrame(): p.Layer {
  const [current, older] = [true, false].map((frame) => p.tokens(edgeCrosses(true), { frame }));
  const file = p.amended(current, {
    role: "note",
    read(input) {
      const isOlder = input.peekLine().split(/\s+/).length < input.scene.cols + 1;
      (isOlder ? older : current).read(input);
    },
  });
  return { file };
}
