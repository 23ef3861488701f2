import * as p from "../../vocabulary.js";
import { axes, markingLines, turning } from "./arms.js";
import { text } from "./elasticlink.text.js";
import { blackCells, white } from "./tours.js";

const rings = p.plane({ name: "circles", look: { glyphs: { 1: [{ shape: "circle", tone: "paper", size: 0.78 }] } } });
const number = p.choice(p.table(p.numbers, "-", p.Clue.unknown), p.positiveToken(p.numbers));
const file = p.choice(".", [p.table(rings, "O", 1), p.choice("", number)], number, p.table(p.holes, "#", 1));

const circles = p.both(p.filled(rings), white);
const joined = p.where(p.tracks(p.steps, { stops: circles }), p.onWay(circles), 2);
const [level, upright] = axes().map(({ length }) => markingLines(length));

export const elasticlink = p.defineGenre({
  id: "elasticlink",
  text,
  layout: [{ file, url: p.inTurn(p.urlPacked(rings), p.numbers.url) }, { url: blackCells.url }, p.lines],
  gestures: p.drawsLines({ barred: p.besideAny(p.holeCells) }),
  rules: {
    ...p.noForks(p.steps, white),
    laLoop: p.noClosedLine(p.steps),
    laNoCurve: p.every(joined, p.turnCount, p.atLeast(1)),
    lnLengthNe: p.every(p.where(p.both(p.numbered, p.visited), level, p.otherThan(p.clue)), upright, p.clue),
    segAlternate: p.every(
      p.where(turning, level, p.otherThan(p.sum(upright, 1))),
      p.uncounted(upright),
      p.sum(level, 1),
    ),
    lnDeadEnd: p.noDeadEnd(p.steps, p.except(white, circles)),
    nmNoLine: p.coveredBy(p.either(circles, p.both(p.clues, white)), p.visited),
    xThroughCircle: p.noExits(p.steps, p.Exits.through, circles),
    xLineOnClue: p.noneOf(p.visited, p.holeCells),
    xNumberRange: p.noZero(p.numbers),
  },
});
