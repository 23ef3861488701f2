import * as p from "../../vocabulary.js";
import { domes, onCorners } from "./domes.js";
import { areSeen, ends } from "./segment-loops.js";
import * as squares from "./squares.js";
import { text } from "./tajmahal.text.js";

/** No mark says that a square is the last, and one more may join any two. */
const wholeAnswer = p.formula((scene) => ({ isDecided: !scene.unfinished }));

export const tajmahal = p.defineGenre({
  id: "tajmahal",
  text,
  layout: [domes, p.centredSegments(squares.centresOf)],
  rules: {
    lnPassOver: squares.noSideOverCircle,
    lnNotSq: squares.sidesInFours,
    lnOverlap: p.noSegmentsOverlap(),
    lnCross: p.noSegmentsCross(areSeen),
    lnOnClue: p.noneOf(ends, p.filled(onCorners)),
    lnOnCorner: p.noSegmentThrough(ends),
    lnIsolate: squares.circleInEachSquare,
    lnPlLoop: p.onceDecided(wholeAnswer, p.oneSegmentLoop(p.segments)),
    crAdjacent: squares.touchesAsNumbered,
    crNoSegment: squares.squareOnEachCircle,
    xCross: p.noSegmentsCross((a, b) => !areSeen(a, b)),
    xNotSquare: squares.trueSquares,
  },
});
