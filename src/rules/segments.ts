// Rules for straight lines from corner to corner.
import { MAX_SEGMENTS } from "../board/limits.js";
import { Column } from "../engine/column.js";
import { op, requireBoard, when } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import type { Scene } from "../engine/scene.js";
import { fact, type Fact } from "../facts/fact.js";
import { degrees, type Segments } from "../measures/segments.js";
import { allButLargest } from "./regions.js";
import { certain, declared, type Rule } from "./rule.js";

const rootsOf = ({ from, to }: Segments): Column => Column.indices(from.grid!.area).joined(from, to);

/** All segments are connected. On an unfinished board a closed loop can no longer be joined, so they may not branch. */
export function oneSegmentLoop(segmentsFact: Fact<Segments>): Rule {
  return declared((scene, report) => {
    const found = scene.get(segmentsFact);
    const roots = rootsOf(found);
    const owners = roots.at(found.from);
    const sizes = owners.and(0).plus(1).grouped("sum", owners, roots.length, 0);
    let strays = allButLargest(sizes);
    if (found.spare) {
      const hasEnd = degrees(found).equals(1).grouped("min", roots, roots.length, 0);
      strays = sizes.above(0).without(hasEnd).and(strays.total("min", 0));
    }
    report.each(strays, (brush) => found.paint(brush.ownedBy(owners)));
  });
}

/** Which segments are left once the dead ends are peeled off until there is none. */
function onRings(scene: Scene, found: Segments): Column {
  const { from, to, length } = found;
  // At a dead end, the one segment that is left is the exclusive or of all that were there.
  const [counts, rests] = [scene.table(from.grid!.area), scene.table(from.grid!.area)];
  const toggle = (row: number, change: number): void => {
    for (const end of [from.read(row), to.read(row)]) {
      counts.set(end, counts.at(end) + change);
      rests.set(end, rests.at(end) ^ row);
    }
  };
  for (let row = 0; row < length; row++) toggle(row, 1);
  const isPeeled = scene.table(length);
  for (let first = 0; first < counts.length; first++) {
    for (let end = first; counts.at(end) === 1;) {
      const row = rests.at(end);
      isPeeled.set(row, 1);
      toggle(row, -1);
      end = from.read(row) + to.read(row) - end;
    }
  }
  return Column.from(length, (row) => isPeeled.at(row) === 0);
}

/** The segments close no ring. It marks those on rings and on the ways between them. */
export function noRing(segmentsFact: Fact<Segments>): Rule {
  return declared((scene, report) => {
    const found = scene.get(segmentsFact);
    const roots = rootsOf(found);
    // Each segment of a forest joins two trees.
    const trees = roots.equals(Column.indices(roots.length)).and(1).total("sum", 0);
    when(op(Op.EXCEEDS, op(Op.PLUS, trees, found.length), roots.length), () => {
      requireBoard();
      const isLeft = onRings(scene, found);
      const owners = isLeft.choose(roots.at(found.from), -1);
      report.each(isLeft.grouped("min", owners, roots.length, 0), (brush) => found.paint(brush.ownedBy(owners)));
    });
  });
}

/** A segment as its first end and the way from there to the other. */
export interface Vector {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

const vectors = /* @__PURE__ */ fact(({ cols, extras }) =>
  extras.segments!.map((ends): Vector => {
    const y = (ends[0] / (cols + 1)) | 0;
    const dy = ((ends[1] / (cols + 1)) | 0) - y;
    return { x: ends[0] - y * (cols + 1), y, dx: ends[1] - ends[0] - dy * (cols + 1), dy };
  }),
);

/** `guilty` gives indices of the board's `segments`, any of them more than once. */
function noSegment(guilty: (scene: Scene, found: (index: number) => void) => void): Rule {
  return certain((scene, report) => {
    let indices: Set<number> | undefined;
    guilty(scene, (index) => void (indices ??= new Set()).add(index));
    for (const index of indices ?? []) {
      const [from, to] = scene.extras.segments![index];
      if (report.places({ corners: [from, to] })) return;
    }
  });
}

/** The greatest, of two whole numbers. */
export const commonDivisor = (a: number, b: number): number => (b === 0 ? Math.abs(a) : commonDivisor(b, a % b));

/** None of the board's `segments` passes through one of some corners, other than at its ends. */
export function noSegmentThrough(cornersFact: Fact<Mask>): Rule {
  return noSegment((scene, found) =>
    vectors(scene).forEach(({ x, y, dx, dy }, index) => {
      const steps = commonDivisor(dx, dy);
      if (steps === 1) return;
      const corners = cornersFact(scene);
      scene.corners.operandOf(corners);
      const stride = (dy * (scene.cols + 1) + dx) / steps;
      for (let step = 1; step < steps; step++) if (corners.has(y * (scene.cols + 1) + x + step * stride)) found(index);
    }),
  );
}

/** Which side of a segment's line a point lies on, by its sign. */
const sideOf = (line: Vector, x: number, y: number): number => line.dx * (y - line.y) - line.dy * (x - line.x);

const straddles = (line: Vector, { x, y, dx, dy }: Vector): boolean =>
  sideOf(line, x, y) * sideOf(line, x + dx, y + dy) < 0;

/** For two that are parallel. */
function overlap(a: Vector, b: Vector): boolean {
  if (sideOf(a, b.x, b.y) !== 0) return false;
  const start = a.dx * (b.x - a.x) + a.dy * (b.y - a.y);
  const end = start + a.dx * b.dx + a.dy * b.dy;
  return Math.max(start, end) > 0 && Math.min(start, end) < a.dx * a.dx + a.dy * a.dy;
}

/** The pairs that overlap and those that cross, each as one number. */
const meetings = /* @__PURE__ */ fact((scene) => {
  const all = vectors(scene);
  const found = { overlapping: new Array<number>(), crossing: new Array<number>() };
  for (let later = 0; later < all.length; later++) {
    const b = all[later];
    const [middle, width] = [2 * b.x + b.dx, Math.abs(b.dx)];
    for (let earlier = 0; earlier < later; earlier++) {
      const a = all[earlier];
      // Most pairs share no column.
      if (Math.abs(2 * a.x + a.dx - middle) > Math.abs(a.dx) + width) continue;
      if (a.dx * b.dy === a.dy * b.dx) {
        if (overlap(a, b)) found.overlapping.push(earlier * MAX_SEGMENTS + later);
      } else if (straddles(a, b) && straddles(b, a)) found.crossing.push(earlier * MAX_SEGMENTS + later);
    }
  }
  return found;
});

type PairTest = (earlier: Vector, later: Vector) => boolean;

function noPair(how: "overlapping" | "crossing", test?: PairTest): Rule {
  return noSegment((scene, found) => {
    const all = vectors(scene);
    for (const pair of meetings(scene)[how]) {
      const earlier = (pair / MAX_SEGMENTS) | 0;
      if (test && !test(all[earlier], all[pair % MAX_SEGMENTS])) continue;
      found(earlier);
      found(pair % MAX_SEGMENTS);
    }
  });
}

/** No two of the board's `segments` share a stretch. */
export const noSegmentsOverlap = (): Rule => noPair("overlapping");

/** No two of the board's `segments` cross or, given a test, none that pass it. */
export const noSegmentsCross = (test?: PairTest): Rule => noPair("crossing", test);
