import * as p from "../../vocabulary.js";
import { text } from "./bwloop.text.js";
import { colourClash } from "./circle-colours.js";
import { fillsBoardIfFlagged } from "./loops.js";

const pearls = p.pearls({ unknown: true });
const circles = p.filled(pearls);
const [white, black, unknown] = [1, 2, 3].map((colour) => p.cellsWith(pearls, colour));

const tracks = p.tracks(p.steps, { stops: circles });
const tracksWith = (measure: p.Measure, least: number): p.Subject => p.where(tracks, measure, p.atLeast(least));
const betweenAlike = tracksWith(p.greater(p.onWay(white), p.onWay(black)), 2);
const betweenUnlike = tracksWith(p.lesser(p.onWay(white), p.onWay(black)), 1);
const besideUnknown = p.where(tracksWith(p.onWay(circles), 2), p.onWay(unknown), p.atLeast(1));

export const bwloop = p.defineGenre({
  id: "bwloop",
  text,
  layout: [p.flag("f"), pearls, p.lines],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...p.noForks(p.steps),
    lcCurveNe0: p.every(betweenAlike, p.turnCount, p.otherThan(1)),
    lcCurveNe1: p.every(betweenUnlike, p.turnCount, p.atLeast(1)),
    lcCurveGt1: p.every(tracksWith(p.onWay(circles), 1), p.turnCount, p.atMost(1)),
    mashuOnLine: p.coveredBy(circles, p.visited),
    lnDeadEnd: p.noDeadEnd(p.steps),
    ceNoLine: fillsBoardIfFlagged(),
    lnPlLoop: p.oneLoop(p.steps),
    xCircleColour: p.whenAny(unknown, p.every(besideUnknown, colourClash(pearls, p.either(white, black)), 0)),
  },
});
