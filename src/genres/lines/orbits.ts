// Which of Orbital's rectangles lie around a black circle.
import * as p from "../../vocabulary.js";

export const whiteCircles = /* @__PURE__ */ p.cellPlane("pearls", "pearls", "clue", 1);

/** The rectangles, by their top left cell. On an unfinished board, only those of which no corner may yet be a crossing. */
interface Rectangles {
  /** For each cell of a left side: that cell, the one opposite on the right side, and their rectangle. */
  readonly lefts: p.Column;
  readonly rights: p.Column;
  readonly owners: p.Column;
  /** For each: the white circles on it. */
  readonly circles: p.Column;
}

const rectangles = /* @__PURE__ */ p.formula((scene): Rectangles => {
  const [steps, { grid }] = [scene.get(p.steps), scene];
  const [up, down, left, right] = steps.sure.leading();
  const turns = steps.withExits(p.Exits.turn).without(steps.possible.withExits(p.Exits.four));
  // The straight runs of line, in reading order of their first cells.
  const none = grid.emptyMask();
  const level = new p.Regions(left.or(right), new p.Links(steps.right.sure, none));
  const upright = new p.Regions(up.or(down), new p.Links(none, steps.down.sure));
  const lengthAt = (runs: p.Regions, cells: p.Column): p.Column =>
    runs.counts(runs.members).at(runs.idsAt(cells)).minus(1);

  const topLefts = turns.and(right).and(down).list();
  const [width, height] = [lengthAt(level, topLefts), lengthAt(upright, topLefts)];
  const [topRights, bottomLefts] = [width, height.times(grid.width)].map((way) => topLefts.plus(way).on(grid));
  const isWhole = turns
    .and(down)
    .at(topRights)
    .and(turns.and(right).at(bottomLefts))
    .and(turns.at(bottomLefts.plus(width).on(grid)))
    .and(lengthAt(upright, topRights).equals(height))
    .and(lengthAt(level, bottomLefts).equals(width));

  const lefts = upright.meeting(grid.maskOf(topLefts, isWhole)).list();
  const owners = upright
    .counts(none)
    .put(upright.idsAt(topLefts), p.Column.indices(topLefts.length))
    .at(upright.idsAt(lefts));
  const white = scene.plane(whiteCircles).filled();
  const [across, along] = [level.counts(white), upright.counts(white.without(turns))];
  const circles = p.Column.sum(
    [topLefts, bottomLefts]
      .map((cells) => across.at(level.idsAt(cells)))
      .concat([topLefts, topRights].map((cells) => along.at(upright.idsAt(cells)))),
  );
  return { lefts, rights: lefts.plus(width.at(owners)).on(grid), owners, circles };
});

/** For each cell, a number that rises by one after every cell of a set in its row. */
function tallyAlongRows(cells: p.Mask): (at: p.Column) => p.Column {
  const { grid } = cells;
  const pieces = new p.Regions(grid.all, new p.Links(cells.not(), grid.emptyMask()));
  return (at) => pieces.idsAt(at);
}

/** For each cell, how many rectangles it lies in or on: the left sides up to it in its row, less the right sides before it. */
function depthAt(scene: p.Scene, cells: p.Column): p.Column {
  const { lefts, rights } = scene.get(rectangles);
  const [opening, closing] = [lefts, rights].map((sides) => scene.grid.maskOf(sides));
  const rowStarts = cells.minus(p.column(p.placesAt(cells), scene).least).on(scene.grid);
  const [opened, closed] = [opening, closing].map(tallyAlongRows).map((tally) => tally(cells).minus(tally(rowStarts)));
  return opened.minus(closed).minus(opening.at(cells));
}

/** How many rectangles a cell lies in or on. */
export const orbitCount: p.Measure = (places, scene) => {
  const least = depthAt(scene, places.cells());
  if (!scene.unfinished) return { ...p.exact(least), isCount: true };
  return { least, most: least.plus(scene.get(p.steps).undecided.size), isCount: true };
};

/** For some black circles, the one rectangle around each, or -1 if it has none or several. */
function soleOrbits(scene: p.Scene, cells: p.Column): p.Column {
  const { grid } = scene;
  const { lefts, rights, owners } = scene.get(rectangles);
  const planets = scene.get(p.clues).list();
  const sole = grid.maskOf(planets, depthAt(scene, planets).equals(1));
  // Cut after each such circle, a row falls into pieces of which each has one at most, at its end.
  const pieces = new p.Regions(grid.all, new p.Links(sole.not(), grid.emptyMask()));
  const [first, last] = [pieces.idsAt(lefts), pieces.idsAt(rights).minus(sole.at(rights).equals(0).and(1))];
  const ownerOfFirst = pieces
    .counts(sole)
    .or(-1)
    .put(first.or(last.below(first)), owners);
  // The other circles of a rectangle's row follow its first without a gap.
  const order = p.Column.indices(pieces.length);
  const leaders = order.joined(order.or(ownerOfFirst.above(-1)), order.minus(1));
  return ownerOfFirst.at(leaders).at(pieces.idsAt(cells)).or(sole.at(cells).equals(0));
}

/** Which rectangle lies around a black circle, if just one does. */
export const orbit: p.Measure = (places, scene) => {
  const orbits = soleOrbits(scene, places.cells());
  return p.exact(orbits, orbits.above(-1));
};

/** How many white circles that rectangle passes. */
export const circlesOnOrbit: p.Measure = (places, scene) => {
  const { least: orbits, applies } = orbit(places, scene);
  return { ...p.exact(scene.get(rectangles).circles.at(orbits), applies), isCount: true };
};
