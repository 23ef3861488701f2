// Straight lines from corner to corner, and their measures.
import type { Plane } from "../board/board.js";
import { Column, type Term } from "../engine/column.js";
import { op } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import { ints, kernels } from "../engine/memory.js";
import * as Op from "../engine/ops.js";
import { formula, type Fact } from "../facts/fact.js";
import { embedded } from "../facts/grids.js";
import { AT_TOP_LEFT } from "./cells.js";
import { counted, exact, type Measure } from "./measure.js";
import { placesAt, together, type Places } from "./places.js";

/** Lines between the corners `from` and `to`. On an unfinished board these are the sure ones. */
export interface Segments extends Places {
  readonly from: Column;
  readonly to: Column;
  /** @internal On an unfinished board: for some corners, how many more may come to meet there. */
  readonly spare?: (corners: Column) => Term;
}

/** More than can meet anywhere. */
const MANY = 2 ** 24;

function endsColumn(list: readonly (readonly [number, number, ...unknown[]])[], end: 0 | 1): number {
  const pointer = kernels.newArray(list.length, 2);
  for (let row = 0; row < list.length; row++) ints[(pointer >> 2) + row] = list[row][end];
  return pointer;
}

/** The board's `segments`. They are marked by their ends. */
export const segments: Fact<Segments> = /* @__PURE__ */ formula((scene) => {
  const [first, second] = ([0, 1] as const).map((end) =>
    scene.given(({ extras }) => endsColumn(extras.segments!, end)),
  );
  const from = new Column(first, undefined, scene.corners);
  const to = from.alike(second).on(scene.corners);
  return {
    ...{ from, to, cells: () => from, length: from.length },
    spare: scene.unfinished ? () => MANY : undefined,
    paint: (brush) => [from, to].forEach((ends) => brush.points(ends)),
  };
});

/** The diagonals in a plane: 1 from a cell's top left corner, and 2 from its top right. They are marked by their cells. */
export function diagonals(plane: Plane): Fact<Segments> {
  return formula((scene) => {
    const { grid, corners } = scene;
    const values = scene.plane(plane);
    const cells = values.between(1, 2).list();
    const rightward = values.atCells(cells).minus(1);
    const topLeft = cells.plus(cells.alike(op(Op.COORDINATE, grid.pointer, grid.operandOf(cells), 1)));
    const from = topLeft.plus(rightward).on(corners);
    const spare = (points: Column): Column => {
      const blanks = embedded(scene, values.filled().not());
      return points
        .alike(op(Op.RING_AT, corners.pointer, blanks.pointer, points.pointer))
        .combine(Op.BIT_COUNT, AT_TOP_LEFT);
    };
    return {
      ...{ from, to: topLeft.plus(corners.width).plus(1).minus(rightward).on(corners) },
      ...{ cells: () => from, length: cells.length },
      spare: scene.unfinished && values.isOpen ? spare : undefined,
      paint: (brush) => brush.points(cells),
    };
  });
}

/** @internal For each corner, how many segments end there. */
export function degrees({ from, to }: Segments): Column {
  const ones = from.and(0).plus(1);
  const corners = from.grid!.area;
  return ones.grouped("sum", from, corners, 0).plus(ones.grouped("sum", to, corners, 0));
}

/** The corners at which segments end. */
export function segmentEnds(segmentsFact: Fact<Segments>): Fact<Mask> {
  return formula((scene) => {
    const { from, to, spare } = scene.get(segmentsFact);
    const ends = scene.corners.maskOf(from).or(scene.corners.maskOf(to));
    return spare ? ends.upTo(scene.corners.all) : ends;
  });
}

/** How many segments end at a corner. */
export function segmentsAt(segmentsFact: Fact<Segments>): Measure {
  return (places, scene) => {
    const [found, corners] = [scene.get(segmentsFact), places.cells()];
    scene.corners.operandOf(corners);
    const least = degrees(found).at(corners);
    return counted(least, !found.spare, () => least.plus(found.spare!(corners)));
  };
}

/** How far apart a measure of a segment's two ends is. It lacks that where an end has no sure amount. */
export function endsApart(measure: Measure): Measure {
  return (places, scene) => {
    if (!("from" in places && "to" in places) || "fromSide" in places) throw new TypeError("this measures segments");
    const { from, to } = places as Segments;
    const [a, b] = [from, to].map((ends) => measure(placesAt(ends), scene));
    const known = [a, b].flatMap(({ least, most, applies }) => [
      applies,
      most === least ? undefined : least.equals(most),
    ]);
    return exact(a.least.max(b.least).minus(a.least.min(b.least)), together(...known));
  };
}
