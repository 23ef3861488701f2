// Notes of the shapes that a cell may hold, one in each of its quarters: 0 is none, and 1 to 4 a turn, a straight line, a T and a crossing.
import * as p from "../../vocabulary.js";

const QUARTERS = [0, 1, 2, 3];
export const NONE = -1;
export const DASH = -2;

/** A candidate is a number, so the quarters that hold a dash have a bit here. */
export const dashes = /* @__PURE__ */ ((): p.Plane => {
  const dash = (i: number): p.Glyph => ({
    shape: "stroke",
    size: 0.16,
    weight: 0.04,
    at: [(i % 2) / 2 - 0.25, (i >> 1) / 2 - 0.25],
  });
  const glyphs = Array.from({ length: 16 }, (_, bits) => QUARTERS.filter((i) => (bits >> i) & 1).map(dash));
  return p.plane({ name: "dashes", role: "note", max: 15, look: { glyphs: Object.fromEntries(glyphs.entries()) } });
})();

export const noteAt = (scene: p.Scene, cell: number, slot: number): number =>
  (scene.plane(dashes).at(cell) >> slot) & 1 ? DASH : (scene.extras.candidates?.[cell]?.[slot] ?? NONE);

export function setNote(scene: p.Scene, cell: number, slot: number, note: number): void {
  const [all, bits] = [(scene.extras.candidates ??= {}), scene.plane(dashes)];
  bits.set(cell, (bits.at(cell) & ~(1 << slot)) | (+(note === DASH) << slot));
  (all[cell] ??= QUARTERS.map(() => NONE))[slot] = Math.max(note, NONE);
  if (Math.max(...all[cell]) === NONE) delete all[cell];
}

/** As in `[1,-2,,]`. A black cell has none. */
export const notesInTokens: p.TokenSuffix = {
  read(token, scene, cell) {
    if (!/^\.?\[((\d{0,8}|-2),){0,3}(\d{0,8}|-2)\]$/.test(token)) return token;
    const notes = token.slice(token.indexOf("[") + 1, -1).split(",");
    notes.forEach((note, slot) => note && setNote(scene, cell, slot, +note));
    return ".";
  },
  write(scene, cell) {
    if (scene.plane(p.holes).at(cell)) return "";
    const numbers = p.CANDIDATES.write(scene, cell);
    if (!scene.plane(dashes).at(cell)) return numbers;
    return `[${QUARTERS.map((slot) => noteAt(scene, cell, slot))
      .map((note) => (note === NONE ? "" : note))
      .join()}]`;
  },
};
