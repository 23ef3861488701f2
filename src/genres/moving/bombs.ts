// Time Bomb's bombs and rocks, and the markers that a player may put where a bomb is to go off.
import * as p from "../../vocabulary.js";
import { endsOfMoves, moves, tickedNotes } from "./moving.js";

const ROCK = 0;

const circle = (tone: p.Glyph["tone"]): p.Glyph => ({ shape: "circle", tone, size: 0.74 });
const bomb: p.Glyph[] = [circle("paper"), { shape: "text", tone: "ink", size: 0.5 }];

export const bombsAndRocks = p.numbersIn(
  p.numberPlane("numbers", { look: { glyphs: { "*": bomb, [ROCK]: [circle("ink")] } } }),
);
export const rocks = p.cellsWith(p.numbers, ROCK);
const bombs = p.except(p.clues, rocks);

const markerPlane = p.plane({
  name: "markers",
  holds: "pencil marks",
  role: "note",
  look: { glyphs: { 1: [{ shape: "star", tone: "glow", size: 0.6 }] } },
});

/** A marker adds 32. */
export const notes = p.choice(tickedNotes, [
  p.choice(p.table(p.pencil, "32 33 34 35 36"), [p.table(p.pencil, "48 49 50 51 52"), p.implied(p.ticks(), 1)]),
  p.implied(markerPlane, 1),
]);

/** pzprjs takes each for a piece, from which a line may be drawn backwards. */
export const markers = p.except(p.filled(markerPlane), p.clues);

/** Stands for a marker among the numbers, above any that a clue can have. */
const MARKER = 2 ** 29;

const numbersAndMarkers = p.formula((scene) => {
  const [numbers, cells] = [scene.plane(p.numbers), scene.get(markers).list()];
  return numbers.replaced(numbers.column().put(cells, cells.and(0).plus(MARKER)));
});

/** pzprjs measures a line only if its search comes to a number before a marker. */
export const measuredMoves = p.where(moves, p.clueIn(numbersAndMarkers), p.otherThan(MARKER));
export const unmeasuredMoves = p.where(moves, p.clueIn(numbersAndMarkers), MARKER);

/** What a line can start from: a marker only if it has no clue. */
const origins = p.formula((scene) => {
  const clues = scene.get(p.clues);
  return clues.or(scene.get(markers).without(scene.get(moves).meeting(clues)));
});
const departures = p.both(endsOfMoves(origins), origins);

/** For some cells: where the move through each started, or -1. A piece without a line starts where it is. */
function startsOf(scene: p.Scene, cells: p.Column): p.Column {
  const [paths, starts] = [scene.get(moves), scene.get(departures).list()];
  const ids = paths.idsAt(cells);
  return ids.below(0).choose(cells, starts.grouped("max", paths.idsAt(starts), paths.length, -1).at(ids));
}

/** The neighbours on the ways of different bombs. As in pzprjs, bombs may start side by side, and a stray line counts only below or right of a move. */
function touchingWays(among: p.Fact<p.Mask>): p.Fact<p.Links> {
  return p.formula((scene) => {
    const [{ grid }, steps, armed] = [scene, scene.get(p.steps), scene.get(bombs)];
    const ways = armed.or(steps.sure.ends()).without(scene.get(rocks)).and(scene.get(among));
    // Until every line is decided, one without a bomb may yet join the move beside it.
    const owned = ways.and(armed.or(scene.get(moves).meeting(armed)));
    const pairs = p.Links.within(steps.isExact ? ways : owned.orUnless(steps.undecided.any(), ways).sure);
    const clashing = (firsts: p.Mask, direction: number): p.Mask => {
      const first = firsts.list();
      const second = first.step(direction);
      const [a, b] = [startsOf(scene, first), startsOf(scene, second)];
      const isBesideBomb = (cells: p.Column, start: p.Column): p.Column =>
        armed.at(cells).and(start.above(-1)).and(start.differs(cells));
      return grid.maskOf(first, a.differs(b).and(a.above(-1)).or(isBesideBomb(first, b)).or(isBesideBomb(second, a)));
    };
    const { right, down } = pairs.without(p.Links.within(armed));
    return new p.Links(clashing(right, p.Direction.right), clashing(down, p.Direction.down));
  });
}

/** pzprjs passes over a cell with a marker. */
export const contactsWithoutMarkers = touchingWays(p.not(markers));
export const contactsAtMarkers = p.except(touchingWays(p.allCells), contactsWithoutMarkers);
