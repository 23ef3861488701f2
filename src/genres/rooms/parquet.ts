import * as p from "../../vocabulary.js";
import { text } from "./parquet.text.js";
import { rooms, shadedTiles, shadesOneTile, thickAndThinWalls, tiles } from "./tiled-rooms.js";

const floor = p.regionsOf(p.shaded);

export const parquet = p.defineGenre({
  id: "parquet",
  text,
  layout: [thickAndThinWalls, p.shading],
  gestures: shadesOneTile,
  rules: {
    bkMixed: p.shadedWhole(tiles),
    bkPluralShade: p.every(rooms, shadedTiles, p.atMost(1)),
    cs2x2: p.no2x2(p.shaded),
    csLoop: p.noCycle(floor),
    csDivide: p.connected(floor),
    bkNoShade: p.every(rooms, shadedTiles, p.atLeast(1)),
  },
});
