// What the kinds of Ichimaga share: circles that are wired into one network, by lines that turn once at most.
import * as p from "../../vocabulary.js";
import { namedLine } from "./named-line.js";

/** More than any clue. */
const HIGHEST = 2 ** 30;

export const between = /* @__PURE__ */ p.not(p.clues);

/** `kind` is the word after a file's size. */
export function wiredCircles(kind: string): p.Layer[] {
  return [namedLine({ [kind]: "" }), p.numbersIn(p.numberPlane("circled numbers"), p.smallNumbers.url), p.lines];
}

/** A wire is a track, or several that run straight on through forks. It has the row of its first. */
interface Wires extends p.Places {
  readonly turns: p.Column;
  /** How many of its ends are at circles. */
  readonly circles: p.Column;
  /** Whether the circles that it reaches have one number. */
  readonly hasOneNumber: p.Column;
  /** On an unfinished board: whether it may yet go on. */
  readonly isOpen?: p.Column;
}

function wiresOf(crossings: p.Fact<p.Mask>): p.Fact<Wires> {
  const tracksFact = p.tracks(p.steps, { stops: p.clues, crossings });
  const legsFact = p.legs(tracksFact);
  return p.formula((scene) => {
    const [tracks, { heading }, clues] = [scene.get(tracksFact), scene.get(legsFact), scene.get(p.clues)];
    const { from, to, firstLeg, lastLeg, length, open } = tracks;

    // A track that ends at a fork is joined to the first that does so along the same axis.
    const forks = scene.get(p.steps).withExits(p.Exits.three).without(clues);
    const [rows, isLevel] = [p.Column.indices(length), heading.above(p.Direction.down)];
    const wire = [isLevel, isLevel.equals(0)].reduce((roots, isAlong) => {
      const ends = [
        forks.at(from).and(isAlong.at(firstLeg)).choose(from, -1),
        forks.at(to).and(isAlong.at(lastLeg)).choose(to, -1),
      ];
      const [starting, ending] = ends.map((cells) => rows.grouped("min", cells, scene.grid.area, HIGHEST));
      return ends.reduce((some, cells) => some.joined(rows, starting.min(ending).at(cells)), roots);
    }, rows);

    const totalOf = (values: p.Column): p.Column => values.grouped("sum", wire, length, 0);
    const [atFrom, atTo] = [from, to].map((points) => clues.at(points));
    const [first, last] = [from, to].map((points) => scene.plane(p.numbers).atCells(points));
    const least = atFrom.choose(first, HIGHEST).min(atTo.choose(last, HIGHEST)).grouped("min", wire, length, HIGHEST);
    return {
      cells: () => from,
      length,
      paint: (brush) => tracks.paint(brush.ownedBy(wire)),
      turns: totalOf(lastLeg.minus(firstLeg)),
      circles: totalOf(atFrom.and(1).plus(atTo.and(1))),
      hasOneNumber: first.max(last).grouped("max", wire, length, 0).equals(least),
      isOpen: open && totalOf(open[0].or(open[1]).and(1)).above(0),
    };
  });
}

const crossed = /* @__PURE__ */ p.formula((scene) => scene.get(p.steps).withExits(p.Exits.four));

/** The rules after those about forks. With `mayCross`, a line that turns on an unfinished board may yet become a crossing. */
export function networkRules({ mayCross = false, isMagnetic = false } = {}): Record<string, p.Rule> {
  const wires = wiresOf(mayCross ? between : crossed);
  const everyWire = (measure: (found: Wires) => p.Interval, bound: p.Bound): p.Rule =>
    p.every(wires, (_, scene) => measure(scene.get(wires)), bound);
  const lcSameNum = everyWire(({ circles, hasOneNumber }) => p.exact(hasOneNumber, circles.equals(2)), 0);
  return {
    ...(isMagnetic && { lcSameNum }),
    lcCurveGt1: everyWire(
      ({ turns, circles, isOpen = 0 }) => ({ ...p.exact(turns, circles.equals(2).or(isOpen)), isCount: true }),
      p.atMost(1),
    ),
    lcDivided: p.crossingLinesConnected(p.steps, between),
    lcDeadEnd: everyWire(({ circles, isOpen }) => p.exact(circles, isOpen?.equals(0)), p.otherThan(1)),
    nmLineNe: p.everyClue(p.linksAt(p.steps)),
    nmNoLine: p.coveredBy(p.clues, p.visited),
    xNoCircle: p.someOf(p.clues),
  };
}
