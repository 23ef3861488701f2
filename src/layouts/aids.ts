// What players expect to see besides their own marks.
import { Mark, blankOf, type Board, type Plane } from "../board/board.js";
import { cellsBeside, lengthOf } from "../board/geometry.js";
import type { Glyph } from "../board/look.js";
import type { Aid } from "../checker/genre.js";
import type { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import type { Fact } from "../facts/fact.js";
import { canonOfPiece, canonsOf } from "../facts/shapes.js";
import { moved } from "../facts/values.js";

/** Under all other planes. */
function addNotes(shown: Board, name: string, on: Plane["on"], glyph: Glyph, isAt: (index: number) => boolean): void {
  const values = Uint8Array.from({ length: lengthOf({ on }, shown) }, (_, index) => +isAt(index));
  const look = { glyphs: { [Mark.drawn]: [glyph] } };
  shown.planes = {
    [name]: { name, holds: "symbols", role: "note", on, min: 0, max: 1, look, values },
    ...shown.planes,
  };
}

/** Shows some cells as lit. */
export const showsLit =
  (cells: Fact<Mask>): Aid =>
  (scene, shown) =>
    addNotes(shown, "lit", "cells", { shape: "fill", tone: "glow" }, (cell) => cells(scene).has(cell));

/** Shows the walls between regions, though they need not be drawn. */
export const showsOutlines =
  (regions: Fact<Regions>): Aid =>
  (scene, shown) => {
    const parts = (edge: number): boolean => {
      const [before, after] = cellsBeside(scene, edge).map((cell) => regions(scene).at(cell));
      return before > 0 && after > 0 && before !== after;
    };
    addNotes(shown, "outlines", "edges", { shape: "stroke", turn: 2, weight: 0.08 }, parts);
  };

/** Shows the pieces of a plane where their lines take them, and a dot where each has left. */
export function showsMoved(pieces: Plane, links?: Fact<Links>): Aid {
  const after = moved(pieces, links);
  return (scene, shown) => {
    const { values } = shown.planes[pieces.name];
    values.set(after(scene).copy());
    const isLeft = (cell: number): boolean =>
      values[cell] === blankOf(pieces) && scene.plane(pieces).at(cell) !== values[cell];
    addNotes(shown, "starts", "cells", { shape: "circle", size: 0.3 }, isLeft);
  };
}

/** Ticks off some pieces of the bank, by their indices. */
export const showsUsed =
  (used: (scene: Scene) => number[]): Aid =>
  (scene, shown) =>
    void (shown.bankTicks = [...new Set([...used(scene), ...(shown.bankTicks ?? [])])]);

/** Ticks off the pieces of the bank that are among some regions. */
export function showsUsedPieces(regions: Fact<Regions>): Aid {
  const canons = canonsOf(regions);
  return showsUsed((scene) => {
    const bank = scene.extras.bank ?? [];
    const largest = bank.reduce((most, { length }) => Math.max(most, length), 0);
    const placed = new Map<string, number>();
    for (let region = 1; region <= regions(scene).count; region++) {
      if (regions(scene).width(region) * regions(scene).height(region) > largest) continue;
      const canon = canons(scene)(region);
      placed.set(canon, (placed.get(canon) ?? 0) + 1);
    }
    const takes = (canon: string): boolean => placed.set(canon, (placed.get(canon) ?? 0) - 1).get(canon)! >= 0;
    return [...bank.keys()].filter((piece) => takes(canonOfPiece(bank[piece])));
  });
}
