import * as p from "../../vocabulary.js";
import { text } from "./kusabi.text.js";
import { pairRules, paths } from "./paired-clues.js";
import { allTurns, atFirstStop, atLastStop, firstLegSurplus, uShaped } from "./stretch-measures.js";

const [SHORT, EQUAL, LONG, BARE] = [1, 2, 3, 4];
const circle: p.Glyph = { shape: "circle", tone: "paper", size: 0.84 };
const labelled = (text: string): p.Glyph[] => [circle, { shape: "text", text, size: 0.36 }];
const glyphs = { [SHORT]: labelled("min"), [EQUAL]: labelled("eq"), [LONG]: labelled("max"), [BARE]: [circle] };
const labels = p.plane({ name: "circles", max: BARE, look: { glyphs } });
const url = p.runs(p.alphabet(labels, "213.", SHORT), { skip: "a" });

const circles = p.filled(labels);
const { lcTripleNum, nmNoLine } = pairRules(circles);
const lines = p.stretches(p.steps, circles);
const wedges = p.where(lines, p.turns, 2);
const surplus = firstLegSurplus(lines);

const atEnds = (first: p.Measure, last = first): p.Measure => p.sum(atFirstStop(lines, first), atLastStop(lines, last));
const is = (label: number): p.Measure => p.howMany(p.cellsWith(labels, label));
const withEither = (first: number, last: number): p.Subject =>
  p.where(wedges, atEnds(is(first), is(last)), p.atLeast(1));

export const kusabi = p.defineGenre({
  id: "kusabi",
  text,
  layout: [{ file: p.alphabet(labels, ".213-"), url }, p.linesBetweenClues],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...p.noForks(p.steps),
    lcTripleNum,
    lcOnNum: p.noExits(p.steps, p.Exits.through, circles),
    lcNotKusabi: uShaped(lines, p.where(lines, allTurns(lines), 2)),
    lcInvalid: p.every(p.where(wedges, atEnds(is(BARE)), 0), atEnds(p.value(labels)), SHORT + LONG),
    lcCurveGt2: p.every(lines, allTurns(lines), p.atMost(2)),
    lcCurveLt2: p.every(lines, p.turns, p.atLeast(2)),
    lcLenInvNe: p.every(withEither(EQUAL, EQUAL), surplus, 0),
    lcLenInvDiff: p.allOf(
      p.every(withEither(SHORT, LONG), surplus, p.atMost(-1)),
      p.every(withEither(LONG, SHORT), surplus, p.atLeast(1)),
    ),
    lcDeadEnd: p.every(lines, p.stopsReached, 2),
    lcIsolate: p.eachHolds(paths, circles),
    nmNoLine,
  },
});
