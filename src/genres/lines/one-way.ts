// What the genres share whose loop follows arrows, in a direction that the answer leaves unsaid.
import * as p from "../../vocabulary.js";
import { stepsOf } from "./visits.js";

const { up: UP, down: DOWN, left: LEFT, right: RIGHT } = p.Direction;

const tracks = /* @__PURE__ */ p.tracks(p.steps);

const uprightArrows = /* @__PURE__ */ p.cellsWith(p.arrows, UP, DOWN);
const levelArrows = /* @__PURE__ */ p.cellsWith(p.arrows, LEFT, RIGHT);

/** The arrows that a line leaves sideways. */
export const crossedArrows = /* @__PURE__ */ p.formula((scene) => {
  const [up, down, left, right] = scene.get(p.steps).sure.leading();
  const [upright, level] = [scene.get(uprightArrows), scene.get(levelArrows)];
  return upright.and(left.or(right)).or(level.and(up.or(down)));
});

/** Something that asks for a direction: in each row, a track and whether it is broken by going forth, or back. */
export interface Signs {
  readonly track: p.Column;
  readonly forth: p.Column;
  readonly back: p.Column;
}

/** For each track, whether it is taken backwards. */
export type Way = p.Fact<p.Column>;

const reversed = /* @__PURE__ */ p.tabulated(p.opposite);

/** Each step of the tracks, with the `Direction` in which it is walked, and the opposite one. */
export const strides = /* @__PURE__ */ p.formula((scene) => {
  const all = scene.get(tracks);
  const { heading } = all.legs();
  return { ...stepsOf(all), ahead: heading.at(all.steps.leg), behind: reversed(heading).at(all.steps.leg) };
});

interface ArrowSigns extends Signs {
  readonly cells: p.Column;
}

/** The arrows on the tracks: where a step arrives, and where an open track starts. A fake one asks for the other way. */
export function arrowSigns(real: p.Fact<p.Mask>, fake?: p.Fact<p.Mask>): p.Fact<ArrowSigns[]> {
  return p.formula((scene) => {
    const [all, { arrival, track, ahead, behind }] = [scene.get(tracks), scene.get(strides)];
    const signsAt = (cells: p.Column, owners: p.Column, forth: p.Column, back: p.Column): ArrowSigns => {
      const arrows = scene.plane(p.arrows).atCells(cells);
      const asked = arrows.and(scene.get(real).at(cells));
      const wanted = fake
        ? scene
            .get(fake)
            .at(cells)
            .choose(reversed(arrows.max(UP)), asked)
        : asked;
      return { cells, track: owners, forth: wanted.equals(back), back: wanted.equals(forth) };
    };
    // A loop comes back to its start, and no arrow has the direction -1.
    const first = all.legs().heading.at(all.firstLeg);
    return [
      signsAt(arrival, track, ahead, behind),
      signsAt(all.from, p.Column.indices(all.length), first.or(all.isLoop), reversed(first).or(all.isLoop)),
    ];
  });
}

/**
 * For each track, whether it is walked against the way that pzprjs prefers, which decides the blame in a tie. That is
 * anticlockwise round a loop. An open line goes clockwise through its first cell, unless it can start there or in the next.
 */
const isWalkedBackwards = /* @__PURE__ */ p.formula((scene) => {
  const all = scene.get(tracks);
  const { to, heading, track } = all.legs();
  // Ordered by cell, and then by whether the leg comes to it from the right.
  const earliest = to
    .times(2)
    .minus(heading.equals(LEFT))
    .grouped("min", track, all.length, 2 ** 30);
  return earliest
    .and(1)
    .above(0)
    .and(all.from.times(2).above(earliest.plus(1)))
    .or(all.isLoop);
});

/** Each track goes the way that breaks fewer of the first signs or, if that is a tie, of the next. */
export function wayBy(...kinds: p.Fact<Signs[]>[]): Way {
  return p.formula((scene) => {
    const { length } = scene.get(tracks);
    return kinds.reduceRight((onTie, kind) => {
      const gain = p.Column.sum(
        scene.get(kind).map(({ track, forth, back }) => back.minus(forth).grouped("sum", track, length, 0)),
      );
      return gain.minus(onTie).above(0);
    }, scene.get(isWalkedBackwards));
  });
}

export const brokenBy = (way: p.Column, { track, forth, back }: Signs): p.Column => way.at(track).choose(back, forth);

/** The arrows that do not get the way that they ask for. */
export const brokenArrows = (signs: p.Fact<ArrowSigns[]>, way: Way): p.Fact<p.Mask> =>
  p.formula((scene) =>
    scene
      .get(signs)
      .map((some) => scene.grid.maskOf(some.cells, brokenBy(scene.get(way), some)))
      .reduce((some, more) => some.or(more)),
  );
