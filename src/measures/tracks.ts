// Lines from end to end, their straight legs, and the measures of both.
import type { Brush } from "../engine/brush.js";
import { Column, tabulated } from "../engine/column.js";
import { Exits, type Links } from "../engine/links.js";
import { op, word } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import { formula, type Fact } from "../facts/fact.js";
import { type Interval, type Measure } from "./measure.js";
import { together, type Places } from "./places.js";

/** More than any board has steps. */
const UNBOUNDED = 2 ** 26;

/** Each step of some lines in the order of walking: the point that it comes to, and its leg. */
export interface Steps {
  readonly arrival: Column;
  readonly leg: Column;
}

/** A track or a leg. Which of its ends is the first says nothing. */
interface Span extends Places {
  readonly from: Column;
  readonly to: Column;
  /** On an unfinished board: whether it may yet go on before its start, and beyond its end. */
  readonly open?: readonly [start: Column, end: Column];
  readonly steps: Steps;
  /** @internal Its row for each step. */
  readonly owners: Column;
  /** @internal */
  readonly count: Column;
}

export interface Tracks extends Span {
  readonly isLoop: Column;
  readonly firstLeg: Column;
  readonly lastLeg: Column;
  /** @internal */
  readonly legs: () => Legs;
}

export interface Legs extends Span {
  readonly track: Column;
  /** A `Direction`. */
  readonly heading: Column;
  /** Along its track; -1 at an end. */
  readonly next: Column;
  readonly previous: Column;
}

export interface TrackOptions {
  /** Points at which a track ends, though its line may go on. */
  stops?: Fact<Mask>;
  /** Points at which four links are two tracks that cross. Elsewhere they are four ends. */
  crossings?: Fact<Mask>;
}

/** By a `Direction`, the bit of the exit that leads on, and of the one that leads back. */
const exitAhead = /* @__PURE__ */ tabulated((heading) => 1 << (heading - 1));
const exitBehind = /* @__PURE__ */ tabulated((heading) => 1 << ((heading - 1) ^ 1));

/**
 * The lines between their ends, forks and `stops`, and the closed loops that have none. On an unfinished board it
 * takes a point with two links as final, unless they may yet cross there: the genre must forbid branches.
 */
export function tracks(
  linksFact: Fact<Links>,
  { stops: stopsFact, crossings: crossingsFact }: TrackOptions = {},
): Fact<Tracks> {
  return formula((scene) => {
    const links = scene.get(linksFact);
    const { grid, right, down } = links;
    const [stops, crossings] = [stopsFact, crossingsFact].map((fact) => (fact ? scene.get(fact) : grid.emptyMask()));
    let ends = links
      .withExits(Exits.one | Exits.three)
      .or(links.withExits(Exits.four).without(crossings.sure))
      .or(stops.possible);
    if (!links.isExact)
      ends = ends.or(links.withExits(Exits.turn).and(crossings.possible).and(links.possible.withExits(Exits.four)));
    ends = ends.possible;
    const found = op(Op.TRACKS, grid.pointer, right.pointer, down.pointer, ends.pointer, ends.list().pointer);
    // By the positions of the fields in assembly/tracks.ts.
    const columns = (first: number, count: number): Column[] => {
      const length = word(word(found, first), -1);
      return Array.from({ length: count }, (_, i) => new Column(word(found, first + i), length, grid));
    };
    const [firstLeg, lastLeg, isLoop] = columns(0, 3);
    const [track, from, to, heading, count, next, previous] = columns(3, 7);
    const [leg, arrival] = columns(10, 2);

    const spanOf = (start: Column, owners: Column): Pick<Span, "cells" | "length" | "paint" | "steps" | "owners"> => ({
      ...{ cells: () => start, length: start.length, steps: { arrival, leg }, owners },
      paint(brush: Brush) {
        brush.ownedBy(owners).exits(arrival, exitBehind(heading.at(leg)));
        if (grid === scene.corners) return;
        brush.points(start);
        brush.ownedBy(owners).points(arrival);
      },
    });
    const inDoubt =
      links.isExact && stops.isExact
        ? undefined
        : links.possible.without(links.sure).ends().without(stops.sure).or(stops.undecided);
    const [start, end] = [from.at(firstLeg), to.at(lastLeg)];
    const all: Tracks = {
      ...{ ...spanOf(start, track.at(leg)), from: start, to: end, isLoop, firstLeg, lastLeg },
      count: count.grouped("sum", track, start.length, 0),
      open: inDoubt && [inDoubt.at(start).without(isLoop), inDoubt.at(end).without(isLoop)],
      legs() {
        const goesOn = (points: Column, neighbour: Column, way: Column): Column =>
          links.possible.exitsAt(points).and(way).above(0).and(neighbour.below(0)).without(stops.sure.at(points));
        const back = exitBehind(heading);
        const forth = exitAhead(heading);
        const open =
          inDoubt &&
          ([goesOn(from, previous, back).and(inDoubt.at(from)), goesOn(to, next, forth).and(inDoubt.at(to))] as const);
        return { ...spanOf(from, leg), from, to, count, open, track, heading, next, previous };
      },
    };
    return all;
  });
}

/** The straight pieces of some tracks. */
export const legs = (tracksFact: Fact<Tracks>): Fact<Legs> => formula((scene) => scene.get(tracksFact).legs());

function spansIn(places: Places): Tracks | Legs {
  if ("steps" in places) return places as Tracks | Legs;
  throw new TypeError("this measures tracks or their legs");
}

function tracksIn(places: Places): Tracks {
  if ("isLoop" in places) return places as Tracks;
  throw new TypeError("this measures tracks");
}

/** A count that has no bound while a track or a leg may go on. */
function growing({ open }: Span, least: Column, most = least): Interval {
  return { least, most: open ? open[0].or(open[1]).choose(UNBOUNDED, most) : most, isCount: true };
}

/** How often a track turns between its ends. */
export const turnCount: Measure = (places) => {
  const { firstLeg, lastLeg, isLoop } = tracksIn(places);
  return growing(tracksIn(places), lastLeg.minus(firstLeg).minus(isLoop));
};

/** 1 for a track that is a closed loop, and 0 for one with ends. */
export const isLoop: Measure = (places) => {
  const { isLoop: isClosed, open } = tracksIn(places);
  const least = isClosed.and(1);
  return { least, most: open ? open[0].and(open[1]).and(1).or(least) : least };
};

/** How often a track or a leg is on a point of a set, its ends included. */
export function onWay(pointsFact: Fact<Mask>): Measure {
  return (places, scene) => {
    const span = spansIn(places);
    const points = scene.get(pointsFact);
    const countOf = (some: Mask): Column => {
      const atStart = "isLoop" in span ? some.at(span.from).without(span.isLoop) : some.at(span.from);
      return some.at(span.steps.arrival).and(1).grouped("sum", span.owners, span.length, 0).minus(atStart);
    };
    const least = countOf(points.sure);
    return growing(span, least, points.isExact ? least : countOf(points.possible));
  };
}

function atPoint(which: 0 | 1, measure: Measure): Measure {
  return (places, scene) => {
    const span = spansIn(places);
    const points = which ? span.to : span.from;
    const interval = measure(
      { cells: () => points, length: span.length, paint: (brush) => brush.points(points) },
      scene,
    );
    return {
      ...interval,
      applies: together(
        interval.applies,
        span.open?.[which].equals(0),
        "isLoop" in span ? span.isLoop.equals(0) : undefined,
      ),
    };
  };
}

/** A measure of the point at which a track or a leg starts, once that is final. A loop has none. */
export const atStart = (measure: Measure): Measure => atPoint(0, measure);
export const atEnd = (measure: Measure): Measure => atPoint(1, measure);
