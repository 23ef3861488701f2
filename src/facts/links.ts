import type { Plane } from "../board/board.js";
import { borders, fences, lines, walls } from "../board/planes.js";
import { Column } from "../engine/column.js";
import { Links } from "../engine/links.js";
import type { Operand } from "../engine/machine.js";
import type { Grid, Mask } from "../engine/mask.js";
import type { Scene } from "../engine/scene.js";
import { formula, valuesIn, type Fact, type Source } from "./fact.js";
import { forcedOnEdges } from "./forced.js";

// Sets of a `Mark`'s values, a bit for each.
const DRAWN = 0b1010;
const NOT_RULED_OUT = 0b1011;

function drawnOn(grid: Grid, scene: Scene, plane: Plane): Links {
  const marks = scene.plane(plane);
  const sure = marks.links(DRAWN, grid);
  if (!scene.unfinished || plane.role !== "answer") return sure;
  const links = sure.upTo(marks.links(NOT_RULED_OUT, grid));
  return scene.isForcing ? forcedOnEdges(scene, plane, links) : links;
}

/** The pairs of cells whose shared edge is drawn in a plane: a line joins them, or a wall parts them. */
export function drawnAcross(plane: Plane): Fact<Links> {
  return formula((scene) => drawnOn(scene.grid, scene, plane));
}

/** The pairs of `scene.corners` between which an edge is drawn in a plane. */
export function drawnAlong(plane: Plane): Fact<Links> {
  return formula((scene) => drawnOn(scene.corners, scene, plane));
}

/** The pairs of cells whose shared edge is blank in a plane of clues. */
export function blankAcross(plane: Plane): Fact<Links> {
  return formula((scene) => scene.plane(plane).links(0b1));
}

/** The pairs of cells whose shared edge the player has ruled out. */
export function ruledOutAcross(plane: Plane): Fact<Links> {
  return formula((scene) => {
    const marks = scene.plane(plane);
    return scene.unfinished ? marks.links(0b100).upTo(marks.links(0b101)) : marks.links(0b100);
  });
}

function withValues(plane: Plane, values: number[], linksOf: (scene: Scene, valueBits: number) => Links): Fact<Links> {
  const bits = values.reduce((some, value) => some | (1 << value), 0);
  return formula((scene) => {
    const isOpen = scene.unfinished && plane.role === "answer";
    return isOpen ? linksOf(scene, bits & ~1).upTo(linksOf(scene, bits | 1)) : linksOf(scene, bits);
  });
}

/** The pairs of cells whose shared edge has one of some values in a plane. */
export function linksWith(plane: Plane, ...values: number[]): Fact<Links> {
  return withValues(plane, values, (scene, bits) => scene.plane(plane).links(bits));
}

/** The same as pairs of `scene.surround`, so with the edges of the frame. */
export function linksThroughFrame(plane: Plane, ...values: number[]): Fact<Links> {
  return withValues(plane, values, (scene, bits) => scene.plane(plane).linksThroughFrame(bits, scene.surround));
}

/** The neighbours whose numbers, both 1 or more, pass a test. It is given those of the left or upper cell first. */
export function neighboursWhere(source: Source, test: (first: Column, second: Column) => Column): Fact<Links> {
  return formula((scene) => {
    const values = valuesIn(scene, source);
    const { grid } = values;
    const numbers = values.column();
    const passing = (offset: Operand): Mask =>
      grid.maskWhere(test(numbers, numbers.at(Column.indices(grid.area).plus(offset))));
    const sure = Links.within(values.between(1).sure).and(new Links(passing(1), passing(grid.width)));
    if (values.isSettled === undefined && !(scene.unfinished && values.isOpen)) return sure;
    return sure.upTo(sure.or(Links.within(grid.all).without(Links.within(values.filled().sure))));
  });
}

/** The neighbours that hold the same value, blank included. */
export function equalNeighbours(source: Source): Fact<Links> {
  return formula((scene) => {
    const values = valuesIn(scene, source);
    const equal = values.equalNeighbours();
    if (!scene.unfinished || !values.isOpen) return equal;
    const decided = Links.within(values.filled());
    return equal.and(decided).upTo(equal.or(Links.within(scene.grid.all).without(decided)));
  });
}

/** The pairs of cells with no given wall between them. */
export const unwalled = /* @__PURE__ */ blankAcross(walls);

/** The pairs of cells with a given wall between them. */
export const walled = /* @__PURE__ */ drawnAcross(walls);

/** The walls that the player drew, from corner to corner. */
export const drawnWalls = /* @__PURE__ */ drawnAlong(borders);

/** The steps of the lines that run from cell to cell. */
export const steps = /* @__PURE__ */ drawnAcross(lines);

/** The steps of the lines that run along the edges, from corner to corner. */
export const fenceSteps = /* @__PURE__ */ drawnAlong(fences);

/** The pairs of neighbours that are both in a set. */
export function linksWithin(cells: Fact<Mask>): Fact<Links> {
  return formula((scene) => Links.within(scene.get(cells)));
}

/** The cells, or corners, that the links reach. */
export function endsOf(links: Fact<Links>): Fact<Mask> {
  return formula((scene) => scene.get(links).ends());
}

/** The cells that a line visits. */
export const visited = /* @__PURE__ */ endsOf(steps);

/** The points where the links form one of the `Exits`. It takes them as final: the genre must forbid more links there. */
export function withExits(linksFact: Fact<Links>, exits: number): Fact<Mask> {
  return formula((scene) => {
    const links = scene.get(linksFact);
    const points = links.withExits(exits);
    return links.isExact ? points : points.upTo(points.or(links.possible.without(links.sure).ends()));
  });
}

/** The points that a link leaves in a `Direction`. */
export function leaving(links: Fact<Links>, direction: number): Fact<Mask> {
  return formula((scene) => scene.get(links).leading()[direction - 1]);
}
