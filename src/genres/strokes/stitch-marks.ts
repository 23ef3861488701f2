// The layout of Crossstitch: clues on black cells, diagonals that may cross, and notes.
import * as p from "../../vocabulary.js";
import { SLASH_GLYPHS, slashSymbols } from "./slashes.js";
import { Stroke, strokePlane, withoutNone } from "./stroke-planes.js";

export const stitches = /* @__PURE__ */ strokePlane("slashes", SLASH_GLYPHS, "╳");

/** A sum of 1 for a circle, 2 for no falling diagonal and 4 for no rising one. */
function cellNotes(): p.Plane {
  const across = (turn: number, x: number, y: number): p.Glyph[] =>
    [-1, 1].map((side) => ({ shape: "stroke", turn, size: 0.3, weight: 0.04, at: [side * x, side * y] }));
  const parts: p.Glyph[][] = [[{ shape: "text", text: "○" }], across(3, 0.3, 0.3), across(1, 0.3, -0.3)];
  return p.plane({ name: "notes", role: "note", max: 7, look: p.bitsLook(parts) });
}

export function stitchLayout(): p.Layer[] {
  const clues = p.numbersWithArrows(p.numberPlane("shaded numbers", { min: p.Clue.empty }));

  const digits = p.table(stitches, { 1: Stroke.first, 2: Stroke.second, 3: Stroke.both });
  const [mark, note] = [p.choice(digits, p.table(p.ticks(), "c", 1)), p.alphabet(cellNotes(), "opqrstu", 1)];
  const simplify = ([value, tick, notes]: readonly number[]): number[] => {
    return [withoutNone(value), withoutNone(value) ? 0 : tick, notes];
  };
  const crossings = Object.fromEntries([..."3╳xX"].map((symbol) => [symbol, Stroke.both]));
  const symbols = { ...slashSymbols(Stroke.first, Stroke.second), ...crossings, "+": Stroke.none };
  const file = p.tokens(p.choice(".", mark, note, [note, mark]), { simplify });

  const dot: p.Glyph = { shape: "circle", size: 0.25 };
  const look: p.Look = { glyphs: { 1: [dot], 2: [{ ...dot, tone: "paper" }] } };
  const dots = p.plane({ name: "dots", role: "note", on: "corners", max: 2, look });
  return [clues, { ...p.symbols(stitches, digits, symbols), file }, { file: p.table(dots, "0 1 2") }];
}
