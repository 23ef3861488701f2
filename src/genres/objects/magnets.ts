import * as p from "../../vocabulary.js";
import { linesCount } from "./counts.js";
import { text } from "./magnets.text.js";

/** As among a `Mark`'s values, 2 says that nothing is there. */
const [PLUS, EMPTY, MINUS] = [1, 2, 3];
const [GIVEN_PLUS, GIVEN_MINUS] = [1, 2];

const bar = (char: string, turn = 0): p.Glyph => ({ shape: "stroke", turn, size: 0.55, weight: 0.1, char });
const [plusSign, minusSign] = [[bar("+"), bar("", 2)], [bar("-")]];
const given = p.plane({ name: "givenPoles", max: 2, look: { glyphs: { 1: plusSign, 2: minusSign } } });
const look: p.Look = { glyphs: { [PLUS]: plusSign, [EMPTY]: [{ shape: "cross" }], [MINUS]: minusSign } };
const placed = p.plane({ name: "poles", role: "answer", max: MINUS, look });
const counts = p.outsideNumbers({ sides: 2, depth: 2, ticked: true });

const [holes, clues] = [p.holeCells, p.either(p.holeCells, p.filled(given))];
const file = p.choice(
  p.table(p.holes, ". #"),
  p.table(given, "q1 q2", GIVEN_PLUS),
  p.table(placed, "a1 s2 a2", PLUS),
  p.table({ ...p.pencil, max: 1 }, "s1", 1),
);
const symbols = { 1: PLUS, 2: MINUS, N: PLUS, S: MINUS, "+": PLUS, "-": MINUS, "#": EMPTY, x: EMPTY };
const simplify = ([hole, pole, mark, note]: readonly number[]): number[] => {
  const implied = hole ? EMPTY : [0, PLUS, MINUS][pole];
  return [hole, pole, mark === implied ? 0 : mark, mark ? 0 : note];
};

const givenUrl = p.urlPacked(given, { base: 3 });
const holeUrl = p.urlPacked(p.holes);
const url = p.inTurn(p.walls.url, {
  ...p.unlessBlank(given, {
    ...givenUrl,
    read(input) {
      givenUrl.read(input);
      // Blank poles are spelt out only for the sake of black cells after them.
      (input.scene.plane(given).isBlank ? holeUrl : p.holesIfAny).read(input);
    },
  }),
  write: (scene) =>
    scene.plane(given).isBlank && scene.plane(p.holes).isBlank ? "" : givenUrl.write(scene) + p.holesIfAny.write(scene),
});
const grid = p.framed(counts, { ...p.symbols(placed, file, symbols, clues), url }, { simplify });

const polesOf = (clue: number, mark: number): p.Fact<p.Mask> =>
  p.either(p.except(p.cellsWith(given, clue), holes), p.except(p.marked(placed, mark), clues));
const [plus, minus] = [polesOf(GIVEN_PLUS, PLUS), polesOf(GIVEN_MINUS, MINUS)];
const poles = p.either(plus, minus);
const alike = p.either(p.linksWithin(plus), p.linksWithin(minus));

const rooms = p.regionsOf(p.not(holes), p.unwalled);
const inOneRoom = p.insideOne(rooms, p.linksWithin(p.allCells));
const roomy = p.endsOf(inOneRoom);

/** The number next to the grid counts minus poles, and the one beyond it plus poles. */
const depth: p.Measure = (places) => p.exact(places.cells().and(1));
const countsAt = (away: number): p.Subject => p.where(p.filled(counts), depth, away);

export const magnets = p.defineGenre({
  id: "magnets",
  text,
  layout: [p.flag("a"), { file: p.walls.file }, grid],
  rules: {
    nmAdjacent: p.whenFlag("a", p.allOf(p.noneAdjacent(plus), p.noneAdjacent(minus)), false),
    nmAdjDiff: p.whenFlag("a", p.noNeighbours(p.except(p.both(p.walled, p.linksWithin(poles)), alike))),
    bkNumGt2: p.every(rooms, p.count(poles), p.atMost(2)),
    bkNumLt2: p.coveredBy(p.both(poles, roomy), p.withNeighbours(poles, 1, 4, inOneRoom)),
    exPlusNe: linesCount(counts, plus, countsAt(1)),
    exMinusNe: linesCount(counts, minus, countsAt(0)),
    xSamePoles: p.whenFlag("a", p.noNeighbours(p.both(inOneRoom, alike))),
    xLonePole: p.coveredBy(poles, p.either(roomy, clues)),
    xClueChanged: p.allOf(
      p.coveredBy(p.both(p.marked(placed, PLUS), clues), plus),
      p.coveredBy(p.both(p.marked(placed, MINUS), clues), minus),
      p.noneOf(p.either(p.marked(placed, EMPTY), holes), p.filled(given)),
    ),
  },
});
