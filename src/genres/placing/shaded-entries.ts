// The player's numbers, where every cell without one is shaded.
import * as p from "../../vocabulary.js";
import { values } from "./latin.js";
import { markedEntries } from "./sparse.js";

/** A cell whose number is yet to come has a dot. */
export const entries = /* @__PURE__ */ (() =>
  markedEntries({
    tokens: { "+": p.Clue.unknown, "-": p.Clue.empty },
    symbols: { "+": p.Clue.unknown, "#": p.Clue.empty },
    glyphs: { [p.Clue.unknown]: [p.EMPTY_DOT], [p.Clue.empty]: [{ shape: "fill", tone: "shade" }] },
  }))();

/** The given numbers, of which none is a question mark. */
export const given = /* @__PURE__ */ (() => p.numberPlane("numbers", { min: p.Clue.none }))();

export const shaded = /* @__PURE__ */ (() => p.cellsWith(values, p.Clue.empty))();

/** What `writesMarked` needs for these, besides the highest number. */
export const typing = /* @__PURE__ */ (() => ({
  marks: [p.Clue.empty, p.Clue.unknown],
  cornerless: (scene: p.Scene, cell: number) => scene.plane(entries).at(cell) === p.Clue.empty,
}))();
