import { shapeOf } from "../engine/grids.js";
import type { Regions } from "../engine/regions.js";
import { shapeOfRegion } from "../engine/shape.js";
import { fact, type Fact } from "./fact.js";

/** Small shapes recur from board to board, and spelling one out costs as much as a whole check. */
const smallCanons = /* @__PURE__ */ new Map<number, string>();
const SMALL_BOX = 25;
const MOST_REMEMBERED = 4096;

function canonOfSmall(regions: Regions, region: number): string {
  const { cols } = regions.grid;
  const width = regions.width(region);
  const corner = regions.corner(region);
  let key = width << SMALL_BOX;
  for (let y = 0, height = regions.height(region); y < height; y++) {
    for (let x = 0; x < width; x++) if (regions.at(corner + y * cols + x) === region) key |= 1 << (y * width + x);
  }
  let canon = smallCanons.get(key);
  if (canon === undefined) {
    if (smallCanons.size > MOST_REMEMBERED) smallCanons.clear();
    smallCanons.set(key, (canon = shapeOfRegion(regions, region).canon));
  }
  return canon;
}

/** Looks up a region's canonical shape, as `shapeOf` gives it. Congruent regions share the work. */
export function canonsOf(regionsFact: Fact<Regions>): Fact<(region: number) => string> {
  return fact((scene) => {
    const regions = regionsFact(scene);
    const byKind = new Array<string | undefined>(regions.count + 1);
    return (region) =>
      (byKind[regions.kind(region)] ??=
        regions.width(region) * regions.height(region) <= SMALL_BOX
          ? canonOfSmall(regions, region)
          : shapeOfRegion(regions, region).canon);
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
