import * as p from "../../vocabulary.js";
import { text } from "./kouchoku.text.js";
import { areSeen, segmentLoopRules } from "./segment-loops.js";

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

const areAskew = (a: p.Vector, b: p.Vector): boolean => a.dx * b.dx + a.dy * b.dy !== 0;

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
    ...segmentLoopRules(p.filled(letters), {
      nmConnDiff: p.every(p.segments, p.endsApart(p.from(p.Clue.none, p.value(letters))), 0),
      lnRightAngle: p.noSegmentsCross((a, b) => areAskew(a, b) && areSeen(a, b)),
    }),
    nmNotConseq: lettersInRuns,
    xRightAngle: p.noSegmentsCross((a, b) => areAskew(a, b) && !areSeen(a, b)),
  },
});
