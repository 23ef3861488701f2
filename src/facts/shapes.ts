import { shapeOf } from "../engine/grids.js";
import * as Op from "../engine/ops.js";
import type { Regions } from "../engine/regions.js";
import { shapeOfRegion } from "../engine/shape.js";
import { fact, type Fact } from "./fact.js";

/** Small shapes recur from board to board, and spelling one out costs as much as a whole check. */
const tileCanons = /* @__PURE__ */ new Map<number, string>();
const MOST_REMEMBERED = 4096;

/** The canonical shape of the cells in the two halves of an 8×8 tile; empty if there are none. */
export function canonOfTile(upper: number, lower: number): string {
  const cells = Uint8Array.from({ length: 64 }, (_, i) => ((i < 32 ? upper : lower) >> i) & 1);
  return upper ? shapeOf(cells, { cols: 8, rows: 8 }).canon : "";
}

/** Looks up a region's canonical shape, as `shapeOf` gives it. Congruent regions share the work. */
export function canonsOf(regionsFact: Fact<Regions>): Fact<(region: number) => string> {
  return fact((scene) => {
    const regions = regionsFact(scene);
    const [uppers, lowers] = [regions.fields(Op.UPPER_TILE), regions.fields(Op.LOWER_TILE)];
    const byKind: (string | undefined)[] = [];
    return (region) => {
      const upper = uppers.read(regions.known(region) - 1);
      const lower = lowers.read(region - 1);
      if (upper === 0 || lower >>> 16) return (byKind[regions.kind(region)] ??= shapeOfRegion(regions, region).canon);
      const key = lower ? lower * 2 ** 32 + (upper >>> 0) : upper;
      let canon = tileCanons.get(key);
      if (canon === undefined) {
        if (tileCanons.size > MOST_REMEMBERED) tileCanons.clear();
        tileCanons.set(key, (canon = canonOfTile(upper, lower)));
      }
      return canon;
    };
  });
}

const pieceCanons = /* @__PURE__ */ new Map<string, string>();

/** The canonical shape of a piece with a shape id. One with a blank margin keeps its id and, as in pzprjs, fits nothing. */
export function canonOfPiece(id: string): string {
  let canon = pieceCanons.get(id);
  if (canon === undefined) {
    const [width, bits] = id.split(":");
    const shape =
      bits.includes("1") && shapeOf(Uint8Array.from(bits, Number), { cols: +width, rows: bits.length / +width });
    canon = shape && shape.id === id ? shape.canon : id;
    if (pieceCanons.size > MOST_REMEMBERED) pieceCanons.clear();
    pieceCanons.set(id, canon);
  }
  return canon;
}
