// What La Paz and Trizone share: small tiles of one size, among shaded cells and holes.
import * as p from "../../vocabulary.js";

const cells = /* @__PURE__ */ p.not(p.holeCells);

/** A URL can hide a number in a hole, where it is no clue. */
export const tileClues = /* @__PURE__ */ p.both(p.clues, cells);

/** The clues, the walls and the shading, which keeps off `barred`. */
export function tileLayers(barred: p.Fact<p.Mask>): p.Layer[] {
  const clues: p.Layer = {
    file: p.choice(p.clueToken(p.numbers), p.table(p.holes, ". #")),
    url: p.inTurn(p.numbers.url, p.holesIfAny),
  };
  const walls = { ...p.divisionAmongShading(p.holeCells), gestures: p.division({ holes: p.holes }).gestures };
  return [clues, walls, p.shadingAround(barred)];
}

interface Tiles {
  /** A shaded cell is one by itself. */
  readonly areas: p.Fact<p.Regions>;
  /** Those that have the right size. */
  readonly tiles: p.Subject;
  /** The cells that are joined to no other. */
  readonly singles: p.Fact<p.Mask>;
}

export function tilesOf(size: number): Tiles {
  const links = p.both(p.unparted(), p.linksWithin(p.both(cells, p.unshaded)));
  const possible = p.formula((scene) => scene.get(links).possible);
  // Shaded cells may not touch, so an enclosed area of up to one tile cannot be divided.
  const joins = p.openJoins(links, possible, { cells, whole: [p.size, p.atMost(size)] });
  const areas = p.regionsOf(cells, joins);
  return { areas, tiles: p.reaching(areas, p.size, size), singles: p.except(cells, p.endsOf(joins)) };
}
