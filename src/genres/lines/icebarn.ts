import * as p from "../../vocabulary.js";
import { BACK, FORTH, arrows, doorsOf, ice, linesThroughDoors, withDoors } from "./ice.js";
import { text } from "./icebarn.text.js";
import { back, cells, forth, icy, noTripThat, path, wayIn } from "./trip.js";

const clues = withDoors(
  [p.tokens(p.table(ice, "0 1")), p.tokens(p.table(arrows, "0 1 2"), { frame: true })],
  p.inTurn(p.packed(ice), p.edgeGaps(arrows, BACK), p.edgeGaps(arrows, FORTH)),
);

export const icebarn = p.defineGenre({
  id: "icebarn",
  text,
  layout: [clues, linesThroughDoors],
  rules: {
    lnBranch: p.noExitsUnlessCrossing(path, p.Exits.three, cells, icy),
    lnCrossExIce: p.noCrossing(path, p.not(icy)),
    lnCurveOnIce: p.noExitsUnlessCrossing(path, p.Exits.turn, icy),
    stNoLine: p.noLinks(p.except(wayIn, path)),
    lrDeadEnd: noTripThat(({ hasLine }) => !hasLine),
    lrOffField: noTripThat(({ isLeaving, followsArrow }) => isLeaving && !followsArrow),
    lrReverse: noTripThat(({ followsArrow }) => !followsArrow),
    lnPlLine: p.crossingLinesConnected(path, cells),
    bkNoLine: p.every(p.regionsOf(icy), p.count(p.endsOf(path)), p.atLeast(1)),
    arNoLine: p.noLinks(p.except(p.either(back, forth), path)),
    lnDeadEnd: p.noDeadEnd(path, cells),
    xOneWayThrough: p.certain((scene, report) => doorsOf(scene).some(({ length }) => length !== 1) && report.board()),
  },
});
