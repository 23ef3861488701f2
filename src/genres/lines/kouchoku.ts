import * as p from "../../vocabulary.js";
import { text } from "./kouchoku.text.js";

const look: p.Look = {
  glyphs: {
    "*": [
      { shape: "circle", tone: "paper", size: 0.64 },
      { shape: "text", size: 0.44 },
    ],
    [p.Clue.unknown]: [{ shape: "circle", size: 0.3 }],
  },
  grid: "dots",
};
const plane = p.numberPlane("letters", { name: "letters", on: "corners", max: 26, labels: p.letters.labels, look });
const code = p.choice(p.table(plane, ".", p.Clue.unknown), p.alphabet(plane, "abcdefghijklmnopqrstuvwxyz", 1));
const letters = p.numbersIn(plane, p.runs(code, { skip: "0", lastSkip: "9" }));

const points = p.filled(letters);
const ends = p.segmentEnds(p.segments);
const degree = p.segmentsAt(p.segments);

const areAskew = (a: p.Vector, b: p.Vector): boolean => a.dx * b.dx + a.dy * b.dy !== 0;
/** pzprjs overlooks most crossings of a segment that runs to the left or straight up, as it does once a board is turned. */
const areSeen = (a: p.Vector, b: p.Vector): boolean => (a.dx === 0 ? a.dy > 0 : a.dx > 0 && (b.dx || b.dy) > 0);

/** The loop enters and leaves each letter's points once, and goes from one to the next in between. */
const lettersInRuns = p.certain((scene, report) => {
  const given = scene.plane(letters);
  const corners = given.between(0).toArray();
  const tallies: ({ points: number; inner: number; outer: number } | undefined)[] = [];
  for (const corner of corners) (tallies[given.at(corner)] ??= { points: 0, inner: 0, outer: 0 }).points++;
  for (const ends of scene.extras.segments!) {
    const a = given.at(ends[0]);
    const b = given.at(ends[1]);
    if (a >= 0) tallies[a]![a === b ? "inner" : "outer"]++;
    if (b >= 0 && a !== b) tallies[b]!.outer++;
  }
  tallies.some((tally, letter) => {
    const { points: count, inner, outer } = tally!;
    const isWrong = outer > 2 || inner >= count || (!scene.unfinished && inner + outer !== count + 1);
    return isWrong && report.places({ corners: corners.filter((corner) => given.at(corner) === letter) });
  });
});

export const kouchoku = p.defineGenre({
  id: "kouchoku",
  text,
  layout: [letters, p.freeSegments],
  rules: {
    brNoLine: p.someOf(ends),
    lnIsolate: p.coveredBy(ends, points),
    lnBranch: p.every(ends, degree, p.atMost(2)),
    lnPassOver: p.noSegmentThrough(points),
    lnOverlap: p.noSegmentsOverlap(),
    nmConnDiff: p.every(p.segments, p.endsApart(p.from(p.Clue.none, p.value(letters))), 0),
    lnRightAngle: p.noSegmentsCross((a, b) => areAskew(a, b) && areSeen(a, b)),
    lnPlLoop: p.oneSegmentLoop(p.segments),
    lnDeadEnd: p.every(ends, degree, p.otherThan(1)),
    nmLineLt2: p.every(points, degree, p.atLeast(2)),
    nmNotConseq: lettersInRuns,
    xRightAngle: p.noSegmentsCross((a, b) => areAskew(a, b) && !areSeen(a, b)),
  },
});
