// The line over a board of ice, as links of the surround, and how far it gets from the way in.
import * as p from "../../vocabulary.js";
import { BACK, FORTH, arrows, doorsOf, ice, inwardAt, linesThroughDoors, slidesOnIce } from "./ice.js";

export const path = /* @__PURE__ */ (() => p.linksThroughFrame(linesThroughDoors, p.Mark.drawn))();
export const cells = /* @__PURE__ */ p.inSurround(p.allCells);
export const icy = /* @__PURE__ */ p.inSurround(/* @__PURE__ */ p.filled(ice));
export const back = /* @__PURE__ */ p.linksThroughFrame(arrows, BACK);
export const forth = /* @__PURE__ */ p.linksThroughFrame(arrows, FORTH);

export const wayIn = /* @__PURE__ */ p.formula((scene) => {
  const ring = scene.get(cells).not();
  const [fromRing, toRing] = [new p.Links(ring, ring), new p.Links(ring.beside(1, 0), ring.beside(0, 1))];
  return scene.get(forth).and(fromRing).or(scene.get(back).and(toRing));
});

/** For a place in the list of `frameEdges`: the point of the surround beyond it. */
function pointOutside({ cols, rows }: p.Scene, place: number): number {
  const width = cols + 2;
  if (place < 2 * cols) return (place < cols ? 0 : (rows + 1) * width - cols) + place + 1;
  const line = place - 2 * cols;
  return line < rows ? (line + 1) * width : (line - rows + 2) * width - 1;
}

/** The points that it passes, and what holds of the edge by which it leaves the last, or would. */
export interface Trip {
  readonly points: number[];
  readonly hasLine: boolean;
  readonly isLeaving: boolean;
  readonly followsArrow: boolean;
  /** On an unfinished board it may yet go on. */
  readonly isFinal: boolean;
}

/** It ends at the first arrow that points against it. Undefined while the way in is undecided. */
export const trip = /* @__PURE__ */ p.fact((scene): Trip | undefined => {
  const [links, inside, [[door]]] = [path(scene), cells(scene), doorsOf(scene)];
  if (door === undefined) return undefined;
  const [start, inward] = [pointOutside(scene, door), inwardAt(scene, door)];
  const open = scene.unfinished ? links.possible.without(links.sure) : undefined;
  if (open?.has(start, inward)) return undefined;
  const { points, directions } = p.walk(links, start, inward, icy(scene));
  if (!inside.has(points.at(-1)!)) points.pop();
  // By whether a direction is up or left.
  const pointing = [forth(scene), back(scene)];
  const atArrows = pointing[0].or(pointing[1]).ends();
  const against = points.findIndex(
    (point, i) => atArrows.has(point) && pointing[1 - (directions[i] & 1)].has(point, directions[i]),
  );
  if (against >= 0) points.length = against + 1;

  const [last, way] = [points.at(-1)!, directions[points.length - 1]];
  const hasLine = links.has(last, way);
  const isLeaving = !inside.has(p.neighbourOf(links.grid, last, way));
  const isFinal = hasLine || !open?.ends().has(last);
  return { points, hasLine, isLeaving, followsArrow: pointing[way & 1].has(last, way), isFinal };
});

/** The cell at a point of the surround. */
export const cellOf = ({ cols }: p.Scene, point: number): number =>
  point - cols - 1 - 2 * Math.floor(point / (cols + 2));

export function noTripThat<T extends Trip>(tripFact: p.Fact<T | undefined>, isWrong: (found: T) => boolean): p.Rule {
  return p.certain((scene, report) => {
    const found = tripFact(scene);
    if (found?.isFinal && isWrong(found)) report.places({ cells: found.points.map((point) => cellOf(scene, point)) });
  });
}

/** The line keeps to the rules of ice, comes through the way in, and neither stops nor leaves before the way out. */
export function reachesWayOut(tripFact: p.Fact<Trip | undefined>): Record<string, p.Rule> {
  return {
    ...slidesOnIce(path, cells, icy),
    stNoLine: p.noLinks(p.except(wayIn, path)),
    lrDeadEnd: noTripThat(tripFact, ({ hasLine }) => !hasLine),
    lrOffField: noTripThat(tripFact, ({ isLeaving, followsArrow }) => isLeaving && !followsArrow),
  };
}

export const visitsEveryPatch = (): p.Rule => p.eachHolds(p.regionsOf(icy), p.endsOf(path));

export const oneWayThrough = (): p.Rule =>
  p.certain((scene, report) => doorsOf(scene).some(({ length }) => length !== 1) && report.board());
