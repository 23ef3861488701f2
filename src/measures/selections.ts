// Places, cells and areas that are picked by a measure.
import { borders } from "../board/planes.js";
import { Column } from "../engine/column.js";
import { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import { allCells } from "../facts/cells.js";
import { formula, type Fact } from "../facts/fact.js";
import { drawnAcross, ruledOutAcross } from "../facts/links.js";
import { Judgement, requireBound, type Amount, type Bound, type Measure } from "./measure.js";
import {
  closedAmong,
  everyRow,
  placesIn,
  regionPlaces,
  regionsIn,
  restricted,
  together,
  type Places,
  type Subject,
} from "./places.js";

/** The places whose measure surely keeps a bound. */
export function where(subject: Subject, measure: Measure, bound: Bound): Fact<Places> {
  requireBound(measure, bound);
  return formula((scene) => {
    const places = placesIn(scene, subject);
    return { ...places, applies: new Judgement(places, scene, measure, bound).kept };
  });
}

/** The cells of some regions. On an unfinished board, any other cell may yet join them. */
export function cellsOf(subject: Subject): Fact<Mask> {
  return formula((scene) => {
    const places = placesIn(scene, subject);
    const regions = regionsIn(places);
    const cells = regions.cellsOf(places.applies ?? everyRow(places));
    return scene.unfinished ? cells.upTo(regions.members.possible) : cells;
  });
}

/** The regions that can no longer grow. Under `check`, that is all of them. */
export function finished(subject: Subject): Fact<Places> {
  return formula((scene) => {
    const places = placesIn(scene, subject);
    return { ...restricted(places, closedAmong(places)), areFinished: true };
  });
}

/**
 * The regions whose measure has reached an amount. They count as finished, so another rule must
 * forbid more. Of those that have no such amount, it takes the ones that can no longer grow.
 */
export function reaching(subject: Subject, measure: Measure, amount: Amount): Fact<Places> {
  return formula((scene) => {
    const places = placesIn(scene, subject);
    const target = typeof amount === "number" ? { least: amount, applies: undefined } : amount(places, scene);
    const { least, applies } = measure(places, scene);
    const reached = least.equals(target.least).and(applies);
    const truths = target.applies?.choose(reached, closedAmong(places) ?? -1) ?? reached;
    return { ...restricted(places, truths), areFinished: true };
  });
}

/** For each place, the first that surely agrees with it in some measures; itself if it lacks one. */
export function firstAlike(places: Places, scene: Scene, measures: readonly Measure[]): [Column, Column | undefined] {
  const intervals = measures.map((measure) => measure(places, scene));
  const known = intervals.flatMap(({ least, most, applies }) => [
    applies,
    most === least ? undefined : least.equals(most),
  ]);
  const among = together(places.applies, ...known);
  const keys = intervals.map(({ least }) => least);
  const firsts = (keys.length > 1 ? keys : [keys[0], keys[0]]).reduce((some, key) => some.firstAlike(key, among));
  return [firsts, among];
}

/** Of the places that agree in a measure, the first. */
export function firstOfEach(subject: Subject, measure: Measure): Fact<Places> {
  return formula((scene) => {
    const places = placesIn(scene, subject);
    const [firsts, among] = firstAlike(places, scene, [measure]);
    return { ...places, applies: firsts.equals(Column.indices(places.length)).and(among ?? everyRow(places)) };
  });
}

/** A test that an enclosed area passes if no correct answer divides it any further. */
export type Whole = readonly [measure: Measure, bound: Bound];

export interface DivisionOptions {
  /** The cells that are divided. By default, all. */
  cells?: Fact<Mask>;
  whole?: Whole;
  /** Pairs of cells between which the rules allow no wall. */
  neverParted?: Fact<Links>;
}

/**
 * The links of a division, which are all of `possible` once the board is finished. Until then they
 * are sure where `sure` has them, and where the options show that no wall will come.
 */
export function openJoins(sure: Fact<Links>, possible: Fact<Links>, options: DivisionOptions = {}): Fact<Links> {
  const { cells = allCells, whole, neverParted } = options;
  return formula((scene) => {
    const all = scene.get(possible);
    if (!scene.unfinished) return all;
    let links = scene.get(sure).upTo(all);
    if (whole) {
      const enclosed = new Regions(scene.get(cells), all);
      const inside = enclosed.cellsOf(new Judgement(regionPlaces(enclosed), scene, ...whole).kept);
      links = links.or(all.and(new Links(inside, inside)));
    }
    if (neverParted) links = links.or(scene.get(neverParted).and(all));
    return new Links(links.right.forcedBy(all.right.forcing), links.down.forcedBy(all.down.forcing));
  });
}

/** The pairs of cells that the player has not parted by a wall. */
export function unparted(options?: DivisionOptions): Fact<Links> {
  const wallFree = formula((scene) => {
    const links = scene.plane(borders).links(0b0101);
    if (!scene.isForcing) return links;
    const { right, down } = links.without(scene.get(drawnAcross(borders)));
    return new Links(links.right.forcedBy(right.forcing), links.down.forcedBy(down.forcing));
  });
  return openJoins(ruledOutAcross(borders), wallFree, options);
}

/** The areas into which the player has divided the board. */
export function areas(options: DivisionOptions = {}): Fact<Regions> {
  const links = unparted(options);
  return formula((scene) => new Regions(scene.get(options.cells ?? allCells), scene.get(links)));
}
