// How ladders are drawn and stored.
import * as p from "../../vocabulary.js";
import { BAR_DIGITS, BAR_SYMBOLS, edgeCrosses } from "./bars.js";
import { Stroke, strokePlane, withoutNone } from "./stroke-planes.js";

function ladder(isUpright: boolean, char: string): p.Glyph[] {
  const at = (across: number, along: number): [number, number] => (isUpright ? [across, along] : [along, across]);
  const rails = [-0.14, 0.14].map((side) => ({ turn: 2 * +isUpright, at: at(side, 0) }));
  const rungs = [-0.3, 0, 0.3].map((step) => ({ turn: 2 * +!isUpright, at: at(0, step), size: 0.28 }));
  return [...rails, ...rungs].map((part, i) => ({ shape: "stroke", weight: 0.05, char: i ? "" : char, ...part }));
}

export const ladderPlane = /* @__PURE__ */ (() => strokePlane("ladders", [ladder(true, "│"), ladder(false, "─")]))();

/** Room numbers, small enough to stay clear of a ladder in their cell. */
export function numbersBesideLadders(): p.Layer {
  const look: p.Look = { glyphs: { "*": [{ shape: "text", size: 0.36, at: [-0.3, -0.29] }] } };
  return p.numbersIn(p.numberPlane("room numbers", { look }), p.urlRoomNumbers());
}

const CROSS = 2;

/** Pencilled circles and crosses. A cross in a cell without a ladder is its mark as empty. */
function circlesAndCrosses(): p.FileSection {
  const code = p.table(p.pencil, "0 1 2");
  const reader = p.tokens(code);
  const writer = p.tokens(p.sequence(code, p.implied(ladderPlane, p.Mark.open)), {
    simplify: ([note, mark]) => [mark === Stroke.none ? CROSS : note, p.Mark.open],
  });
  return p.amended(writer, {
    planes: reader.planes,
    role: "note",
    read(input) {
      reader.read(input);
      const [notes, marks] = [input.scene.plane(p.pencil), input.scene.plane(ladderPlane)];
      for (const cell of notes.between(CROSS).without(marks.filled()).toArray()) {
        notes.set(cell, 0);
        marks.set(cell, Stroke.none);
      }
    },
  });
}

export function laddersAndNotes(): p.Layer[] {
  const code = p.choice(p.table(ladderPlane, { 0: p.Mark.open, ...BAR_DIGITS }), ".");
  const ladders = p.symbols(ladderPlane, code, { ...BAR_DIGITS, ...BAR_SYMBOLS, "+": Stroke.none });
  const file = p.tokens(code, { simplify: (marks) => marks.map(withoutNone) });
  return [{ ...ladders, file }, { file: edgeCrosses() }, { file: circlesAndCrosses() }];
}
