// Lines from one stop to the next, and their measures.
import type { Plane } from "../board/board.js";
import { Column } from "../engine/column.js";
import type { Links } from "../engine/links.js";
import { isZero, op, word } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import { formula, type Fact } from "../facts/fact.js";
import { counted, exact, type Measure } from "./measure.js";
import type { Places } from "./places.js";

/** Stretches of line. `to` is -1 for one that reaches no stop, and the sides are the `Direction`s in which it leaves its ends. */
export interface Stretches extends Places {
  readonly from: Column;
  readonly fromSide: Column;
  readonly to: Column;
  readonly toSide: Column;
  /** @internal */
  readonly turns: Column;
  /** @internal The cells of all, and the stretch of each. */
  readonly members: readonly [cells: Column, owners: Column];
  /** @internal */
  readonly links: Links;
}

/** The stretches of line that leave the cells of `stops`, each one once. */
export function stretches(linksFact: Fact<Links>, stopsFact: Fact<Mask>): Fact<Stretches> {
  return formula((scene) => {
    const [links, stops] = [scene.get(linksFact), scene.get(stopsFact)];
    const { grid, right, down } = links;
    const found = op(Op.TRACE, grid.pointer, right.pointer, down.pointer, grid.operandOf(stops), stops.list().pointer);
    // By the positions of the fields in assembly/trace.ts.
    const [from, cells] = [0, 5].map((field) => new Column(word(found, field), undefined, grid));
    const [fromSide, to, toSide, turns] = [1, 2, 3, 4].map(
      (field) => new Column(word(found, field), from.length, grid),
    );
    const owners = cells.alike(word(found, 6));
    return {
      ...{ from, fromSide, to, toSide, turns, links },
      members: [cells, owners],
      cells: () => from,
      length: from.length,
      paint: (brush) => brush.ownedBy(owners).points(cells),
    };
  });
}

function stretchesIn(places: Places): Stretches {
  if ("fromSide" in places) return places as Stretches;
  throw new TypeError("this measures stretches of line");
}

/** How often a stretch turns, once it has reached a stop. */
export const turns: Measure = (places) => {
  const stretch = stretchesIn(places);
  return { ...exact(stretch.turns, stretch.to.above(-1)), isCount: true };
};

/** How many of a stretch's two ends are at stops. */
export const stopsReached: Measure = (places) => {
  const { to, links } = stretchesIn(places);
  const least = to.below(0).plus(2);
  return counted(least, links.isExact, () => least.max(op(Op.PICK, isZero(links.undecided.any()), 1, 2)));
};

/** How many ends of a stretch, once it has reached a stop, leave theirs in the `Direction` that a plane gives. */
export function endsFacing(directions: Plane): Measure {
  return (places, scene) => {
    const { from, fromSide, to, toSide } = stretchesIn(places);
    const facing = (cells: Column, sides: Column): Column =>
      scene.plane(directions).atCells(cells).equals(sides).and(1);
    return { ...exact(facing(from, fromSide).plus(facing(to, toSide)), to.above(-1)), isCount: true };
  };
}

/** A measure of the stop that a stretch leaves in the `Direction` that a plane gives; if neither, of its second. */
export function atEndFacing(directions: Plane, measure: Measure): Measure {
  return (places, scene) => {
    const { from, fromSide, to, length } = stretchesIn(places);
    const isFrom = scene.plane(directions).atCells(from).equals(fromSide).or(to.below(0));
    const stops = isFrom.choose(from, to);
    return measure({ cells: () => stops, length, paint: (brush) => brush.points(stops) }, scene);
  };
}
