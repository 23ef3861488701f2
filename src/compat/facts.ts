// Facts of `pencilcheck/core` that the vocabulary has in another form.
import type { Plane } from "../board/board.js";
import { numbers, shading } from "../board/planes.js";
import { Column } from "../engine/column.js";
import type { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import { Values } from "../engine/values.js";
import { allCells, clues, marked } from "../facts/cells.js";
import { fact, formula, type Fact } from "../facts/fact.js";
import { route } from "../facts/routes.js";
import { exact } from "../measures/measure.js";
import { touching, touchingAtCorners, type Pairs } from "../measures/pairs.js";
import { regionsIn } from "../measures/places.js";
import { cluesOf } from "../measures/regions.js";
import { areas, unparted, type Whole } from "../measures/selections.js";
import { stretches } from "../measures/stretches.js";

/** A plane's values. */
export function valuesOf(plane: Plane): Fact<Values> {
  return formula((scene) => scene.plane(plane));
}

/** The cells that are not blank in a plane, as it stands. */
export function filled(plane: Plane): Fact<Mask> {
  return formula((scene) => scene.plane(plane).filled());
}

/** The cells whose value in a plane, as it stands, lies from `least` to `most`. */
export function cellsWith(plane: Plane, least: number, most = least): Fact<Mask> {
  return formula((scene) => scene.plane(plane).between(least, most));
}

/** The cells where the player drew in a plane of `Mark`s. Under `conflicts` an open cell may yet be, unless it is one of `never`. */
export function drawn(plane: Plane, never?: Fact<Mask>): Fact<Mask> {
  return marked(plane, 1, 1, never);
}

/** The shaded cells, where cells with a number or a question mark may not be. */
export const shadedAroundClues = /* @__PURE__ */ drawn(shading, clues);

/** For each region, its clue: a number, `Clue.unknown` or `Clue.none`. Of several it takes the one that pzprjs does. */
export function numberOf(regionsFact: Fact<Regions>, plane = numbers): Fact<Values> {
  return fact((scene) => {
    const regions = regionsFact(scene);
    const { pointer } = cluesOf(regions, scene, plane).at(Column.indices(regions.count + 1).minus(1));
    return new Values(scene.grid, pointer, { name: "numberOf", on: "regions", min: -1 });
  });
}

/** Whether no correct answer divides an enclosed area any further. */
export type IsWhole = (scene: Scene, enclosed: Regions, area: number) => boolean;

const wholeOf = (isWhole: IsWhole | undefined): Whole | undefined =>
  isWhole && [
    (places, scene) => exact(Column.from(places.length, (row) => +!!isWhole(scene, regionsIn(places), row + 1))),
    1,
  ];

/** The pairs of cells that the player has not parted by a wall. Under `conflicts`, surely so inside an area that `isWhole`. */
export function undivided(isWhole?: IsWhole, cells = allCells): Fact<Links> {
  return unparted({ cells, whole: wholeOf(isWhole) });
}

/** The areas into which the player has divided the board, or only `cells`. See `undivided`. */
export function drawnAreas(isWhole?: IsWhole, cells = allCells): Fact<Regions> {
  return areas({ cells, whole: wholeOf(isWhole) });
}

/** For genres with one clue in each area. */
export function hasOneOf(cells: Fact<Mask>): IsWhole {
  return (scene, enclosed, area) => enclosed.tally(cells(scene)).at(area) === 1;
}

/** Which regions touch. */
export interface Contacts {
  readonly regions: Regions;
  /** Two regions for each contact. A pair may stand more than once. */
  readonly pairs: readonly number[];
}

function contactsOf(pairsFact: Fact<Pairs>): Fact<Contacts> {
  return fact((scene) => {
    const { among, a, b } = pairsFact(scene);
    const pairs = [];
    for (let row = 0; row < a.length; row++) pairs.push(a.read(row) + 1, b.read(row) + 1);
    return { regions: regionsIn(among), pairs };
  });
}

/** The regions that share a side. With `self`, also a region that meets itself across a wall. */
export function sideContacts(regions: Fact<Regions>, { self = false } = {}): Fact<Contacts> {
  return contactsOf(touching(regions, { self }));
}

/** The blocks that touch at a corner. */
export function cornerContacts(regions: Fact<Regions>): Fact<Contacts> {
  return contactsOf(touchingAtCorners(regions));
}

/** A stretch of line from one stop to the next. */
export interface Segment {
  from: number;
  /** The `Direction` in which it leaves `from`. */
  fromSide: number;
  /** The stop that it reaches, or -1. */
  to: number;
  toSide: number;
  turns: number;
  /** The cells that it runs through, both ends included. */
  cells: number[];
}

/** The stretches of line that leave the cells of `stops`, each one once. */
export function segmentsOf(links: Fact<Links>, stops: Fact<Mask>): Fact<Segment[]> {
  const stretchesFact = stretches(links, stops);
  return fact((scene) => {
    const found = stretchesFact(scene);
    const segments = Array.from({ length: found.length }, (_, row): Segment => {
      const [from, fromSide, to, toSide, turns] = [found.from, found.fromSide, found.to, found.toSide, found.turns].map(
        (column) => column.read(row),
      );
      return { from, fromSide, to, toSide, turns, cells: [] };
    });
    const [cells, owners] = found.members;
    for (let row = 0; row < cells.length; row++) segments[owners.read(row)].cells.push(cells.read(row));
    return segments;
  });
}

/** The cells of a way between two cells of one region, found depth first. Empty if there is none. */
export function routeIn(regions: Fact<Regions>, ends: Fact<readonly number[]>): Fact<Mask> {
  return fact((scene) => route(regions(scene), ends(scene)[0], ends(scene)[1]));
}
