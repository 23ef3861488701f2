import { shapeOf } from "../engine/grids.js";
import type { Regions } from "../engine/regions.js";
import { fact, type Fact } from "./fact.js";

/** Looks up a region's canonical shape, as `shapeOf` gives it. Congruent regions share the work. */
export function canonsOf(regionsFact: Fact<Regions>): Fact<(region: number) => string> {
  return fact((scene) => {
    const regions = regionsFact(scene);
    const canons = new Map<number, string>();
    return (region) => {
      const kind = regions.kind(region);
      let canon = canons.get(kind);
      if (canon === undefined) canons.set(kind, (canon = regions.shape(kind).canon));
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
    if (pieceCanons.size > 1000) pieceCanons.clear();
    pieceCanons.set(id, canon);
  }
  return canon;
}
