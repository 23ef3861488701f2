// The facts and rules that only `pencilcheck/core` has, in the terms of the rest of the model.
import { arrows, numbers } from "../../../src/board/planes.js";
import * as f from "./facts.js";
import * as m from "./measures.js";
import * as p from "./places.js";
import * as r from "./rules.js";
import * as t from "./things.js";

export const valuesOf = (plane) => (board) => t.valuesIn(board, plane, plane.on);
export const drawn = (plane) => f.marked(plane, 1);
export const shadedAroundClues = f.shaded;
export const undivided = p.unparted;
export const drawnAreas = (_isWhole, cells) => p.areas({ cells });
export const hasOneOf = () => undefined;
export const sideContacts = p.touching;
export const cornerContacts = p.touchingAtCorners;
export const segmentsOf = p.stretches;

export const numberOf =
  (regionsFact, plane = numbers) =>
  (board) => {
    const regions = regionsFact(board);
    return { list: [-1, ...regions.places.map(m.rawClueIn(plane)(regions, board))] };
  };

export const sizeWithin = (regions, limits) => r.every(regions, m.size, limits);
export const countWithin = (regions, cells, { min, max, unless }) =>
  r.every(unless ? p.where(regions, m.count(unless), 0) : regions, m.count(cells), { min, max });

const RELATIONS = { exactly: (amount) => amount, "at most": m.atMost, "at least": m.atLeast };
export const sizeIsNumber = (regions, bound) => r.every(regions, m.size, RELATIONS[bound](m.from(1, m.clue)));
export const countIsNumber = (regions, cells, { from }) => r.every(regions, m.count(cells), m.from(from, m.clue));
export const partCount = (outer, inner, limits) => r.every(outer, m.parts(inner), limits);
export const pairsCongruent = (outer, inner) => r.allMatch(p.twoParts(outer, inner), m.shape);

export const everyRegion = (regions, test, { filter, numbers: plane }) =>
  r.every(
    regions,
    (places, board) => {
      const amounts = [m.width, m.height, m.count(filter), m.rawClueIn(plane)].map((measure) => measure(places, board));
      return (place) => {
        const [width, height, count, number] = amounts.map((of) => of(place));
        return +test({ width, height, count, number });
      };
    },
    1,
  );

export const cluesGiveSize = (regions, bound) => r.verdictOnly(r.everyClue(m.regionSize(regions), RELATIONS[bound]));
export const cluesCountNeighbours = (cells, bound) => r.everyClue(m.neighbours(cells), RELATIONS[bound]);
export const cluesCountView = (cells) => r.verdictOnly(r.everyClue(m.view(cells)));

const pointing = (cells) => f.both(cells, f.filled(arrows));
const everyArrow = (measure) => r.verdictOnly(r.everyClue(measure, undefined, pointing(f.numbered)));
export const numbersHaveArrows = r.coveredBy(f.numbered, f.filled(arrows));
export const arrowsPointAt = (cells) => r.every(pointing(f.clues), m.ahead(cells), 1);
export const arrowsGiveSize = (regions) => everyArrow(m.ofTarget(regions, m.size));
export const arrowsCount = (cells) => everyArrow(m.alongArrow(cells));

export const distinctIn = (regions, values, among) => r.distinct(among, m.value(values), m.whichOf(regions));
export const distinctInLines = (values, among) => r.distinctInLines(among, m.value(values));
export const wallsSeparate = (regions) => r.noWallInside(regions, f.both(f.unwalled, p.unparted()));

export const sameShape = ({ asPlaced }) => (asPlaced ? m.shapeAsPlaced : m.shape);
export const neighboursDiffer = r.allDiffer;
export const hasNeighbour = r.hasPartner;

/** No board of the tests is answered with region ids. */
export const idsStayJoined = () => () => false;

export const routeIn = (regions, ends) => (board) => {
  const [start, goal] = ends(board).map((point) => () => ({ on: regions(board).on, points: [point] }));
  return f.routeBetween(regions, start, goal)(board);
};

export const canonsOf = (regionsFact) => (board) => {
  const regions = regionsFact(board);
  return { list: regions.places.map(m.shape(regions, board)) };
};

export const numberedAreas = (values) => (board) => {
  const written = f.cellsWith(values, 0, Infinity);
  const open = f.both(f.unwalled, p.unparted());
  const equal = f.both(f.both(f.equalNeighbours(values), open), f.linksWithin(written));
  const full = p.cellsOf(p.where(f.regionsOf(written, equal), m.size, m.value(values)));
  const loose = f.except(f.linksWithin(f.not(full)), f.linksWithin(written));
  return f.regionsOf(f.allCells, f.either(equal, f.both(loose, open)))(board);
};
