// What the genres share whose pieces move along lines.
import * as p from "../../vocabulary.js";

export const moves = /* @__PURE__ */ p.pathsOf(p.steps);

type MoveRules = Record<"lnBranch" | "lnCross" | "nmConnected" | "laOnNum", p.Rule>;

/** The rules that make each line the move of one piece. `laIsolate` is checked last. */
export function moveRules(pieces: p.Plane): [first: MoveRules, laIsolate: p.Rule] {
  const starts = p.filled(pieces);
  const first = {
    ...p.noForks(p.steps),
    nmConnected: p.atMostOneIn(moves, starts),
    laOnNum: p.noExits(p.steps, p.Exits.through, starts),
  };
  return [first, p.eachHolds(moves, starts)];
}

export const movesAreStraight = /* @__PURE__ */ (() => p.every(moves, p.uncounted(p.thickness), 1))();

/** The number of each move, or of some, says how many steps it has. */
export const movesAsFarAsNumbers = (some: p.Subject = moves): p.Rule => p.every(some, p.sum(p.size, -1), p.clue);

export const numbersMove = /* @__PURE__ */ (() => p.coveredBy(p.positive(), p.visited))();

/** A file's grid of pencil marks, where a tick adds 16. */
export const tickedNotes = /* @__PURE__ */ (() =>
  p.choice(p.table(p.pencil, "0 1 2 3 4"), [p.table(p.pencil, "16 17 18 19 20"), p.implied(p.ticks(), 1)]))();

/** The cells where a line ends so far. */
export const tips = /* @__PURE__ */ p.formula((scene) => scene.get(p.steps).withExits(p.Exits.one));

/** The cells at which the player may yet draw another step. */
export const unsettled = /* @__PURE__ */ p.formula((scene) => {
  const steps = scene.get(p.steps);
  return steps.possible.without(steps.sure).ends();
});

/** Both ends of each line that moves a piece so far: it has two, and one of them holds a piece. */
export function endsOfMoves(pieces: p.Fact<p.Mask>): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const [paths, ends] = [scene.get(moves), scene.get(tips)];
    const starts = paths.counts(ends.and(scene.get(pieces)));
    return ends.and(paths.cellsOf(paths.counts(ends).equals(2).and(starts.equals(1))));
  });
}

/** The cells that hold a piece once each has changed sides at some ends of lines. */
function afterSwapping(piecesFact: p.Fact<p.Mask>, endsFact: p.Fact<p.Mask>): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const [pieces, ends, steps] = [scene.get(piecesFact), scene.get(endsFact), scene.get(p.steps)];
    const now = pieces.without(ends).or(ends.without(pieces));
    if (steps.isExact) return now;
    const open = scene.get(unsettled);
    const passed = steps.withExits(p.Exits.through).or(pieces.and(scene.get(tips)));
    const reachable = open.or(scene.get(moves).meeting(open)).without(passed);
    return now.without(open).upTo(now.or(reachable));
  });
}

/** The cells that hold a piece after moving. On an unfinished board it relies on `moveRules`. */
export const restingPlaces = (pieces: p.Plane): p.Fact<p.Mask> =>
  afterSwapping(p.filled(pieces), endsOfMoves(p.filled(pieces)));

/** The same where every end of a line takes a piece or brings one, though the line be no move. */
export const restingOrLooseEnds = (pieces: p.Plane): p.Fact<p.Mask> => afterSwapping(p.filled(pieces), tips);

/** Black tiles, with or without a number. They leave room for their lines to be seen. */
export const numberedTiles = /* @__PURE__ */ (() => {
  const tile: p.Glyph = { shape: "square", tone: "ink", size: 0.8 };
  const look: p.Look = { glyphs: { "*": [tile, { shape: "text", tone: "paper" }], [p.Clue.unknown]: [tile] } };
  return p.numbersIn(p.numberPlane("numbers", { look }));
})();
