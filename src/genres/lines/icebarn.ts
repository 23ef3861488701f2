import * as p from "../../vocabulary.js";
import { BACK, FORTH, arrows, ice, linesThroughDoors, withDoors } from "./ice.js";
import { text } from "./icebarn.text.js";
import { back, cells, forth, noTripThat, oneWayThrough, path, reachesWayOut, trip, visitsEveryPatch } from "./trip.js";

const clues = withDoors(
  [p.tokens(p.table(ice, "0 1")), p.tokens(p.table(arrows, "0 1 2"), { frame: true })],
  p.inTurn(p.urlPacked(ice), p.edgeGaps(arrows, BACK), p.edgeGaps(arrows, FORTH)),
);

export const icebarn = p.defineGenre({
  id: "icebarn",
  text,
  layout: [clues, linesThroughDoors],
  rules: {
    ...reachesWayOut(trip),
    lrReverse: noTripThat(trip, ({ followsArrow }) => !followsArrow),
    lnPlLine: p.crossingLinesConnected(path, cells),
    bkNoLine: visitsEveryPatch(),
    arNoLine: p.noLinks(p.except(p.either(back, forth), path)),
    lnDeadEnd: p.noDeadEnd(path, cells),
    xOneWayThrough: oneWayThrough(),
  },
});
