// The vocabulary's measures, naively. Given some places and a board, each gives a function of one place.
import { arrows, numbers } from "../../../src/board/planes.js";
import { naiveShape } from "../naive.js";
import * as t from "./things.js";

export const atLeast = (min) => ({ min });
export const atMost = (max) => ({ max });
export const otherThan = (not) => ({ not });

const ofAmounts =
  (join) =>
  (...measures) =>
  (places, board) => {
    const amounts = measures.map((measure) => measure(places, board));
    return (place) => join(...amounts.map((of) => of(place)));
  };
const ofBoth = (join) => ofAmounts((a, b) => (a === undefined || b === undefined ? undefined : join(a, b)));
export const sum = ofBoth((a, b) => a + b);
export const lesser = ofBoth(Math.min);
export const firstOf = ofAmounts((a, b) => a ?? b);
export const uncounted = (measure) => measure;
export const from = (least, measure) => ofAmounts((amount) => (amount >= least ? amount : undefined))(measure);

/** Of a place's first point, with some facts or planes that must lie where it does. */
const ofPoint = (sources, amount) => (places, board) => {
  const things = sources.map((source) => t.valuesIn(board, source));
  const on = t.common(places, ...things);
  return ({ points: [point] }) => amount(point, ...things, board, on);
};
const among = (set, points) => points.filter((point) => t.has(set, point)).length;

export const boardWidth = (_, board) => () => board.cols;
export const value = (source) => ofPoint([source], (cell, { list }) => list[cell]);

export const neighbours = (cells) =>
  ofPoint([cells], (point, set, board, on) =>
    among(
      set,
      t.WAYS.map((way) => t.step(board, on, point, way)),
    ),
  );

// prettier-ignore
const RING = [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]];
export const ringFits = (cells, fits) =>
  ofPoint([cells, numbers], (cell, set, { list }, board) => {
    const bits = RING.map((offset, i) => +t.has(set, t.shifted(board, "cells", cell, ...offset)) << i);
    return +fits(
      list[cell],
      bits.reduce((a, b) => a | b),
    );
  });

export const sides = (linksFact) => (places, board) => {
  const links = linksFact(board);
  t.need(places.on === "cells" && links.on === "corners");
  return ({ points: [cell] }) => {
    const corner = cell + Math.floor(cell / board.cols);
    const round = [corner, corner + 1, corner + board.cols + 2, corner + board.cols + 1];
    return round.filter((end, i) => t.joins(links, end, round.at(i - 1))).length;
  };
};

export const view = (cells) =>
  ofPoint([cells], (point, set, board, on) =>
    t.WAYS.reduce((seen, way) => seen + [...t.ray(board, on, point, way), -1].findIndex((at) => !t.has(set, at)), 1),
  );

export const alongArrow = (cells, plane = arrows) =>
  ofPoint([cells, plane], (cell, set, { list }, board) => among(set, t.ray(board, "cells", cell, list[cell])));

export const ahead = (cells, plane = arrows) =>
  ofPoint([cells, plane], (cell, set, { list }, board) => +t.has(set, t.step(board, "cells", cell, list[cell])));

/** A measure of the region at the point that `aim` gives, and `missing` if there is none. */
const through = (subject, measure, aim, missing) => (places, board) => {
  const regions = t.regionsIn(t.placesIn(board, subject));
  t.common(places, regions);
  const [amountOf, targetOf] = [measure(regions, board), aim(places, board)];
  return (place) => {
    const region = t.placeAt(regions, targetOf(place));
    return region ? amountOf(region) : missing;
  };
};
const itself = ofPoint([], (point) => point);

export const ofRegion = (subject, measure) => through(subject, measure, itself);
export const ofTarget = (subject, measure, plane = arrows) =>
  through(
    subject,
    measure,
    ofPoint([plane], (cell, { list }, board) => t.step(board, "cells", cell, list[cell])),
  );
export const regionSize = (regions) => through(regions, size, itself, NaN);
export const whichOf = (regions) => ofRegion(regions, itself);

/** Of a whole region, which is also given as `xy`. */
const ofWhole = (sources, amount) => (places, board) => {
  const things = sources.map((source) => t.valuesIn(board, source));
  const on = t.common(t.regionsIn(places), ...things);
  return (place) => amount({ ...place, xy: place.points.map((point) => t.xyOf(board, on, point)) }, ...things, places);
};
const lowest = (xy, axis) => Math.min(...xy.map((point) => point[axis]));
const extent = (xy, axis) => Math.max(...xy.map((point) => point[axis])) - lowest(xy, axis) + 1;

export const size = ofWhole([], ({ points }) => points.length);
export const finalSize = size;
export const width = ofWhole([], ({ xy }) => extent(xy, 0));
export const height = ofWhole([], ({ xy }) => extent(xy, 1));
export const gaps = ofWhole([], ({ xy }) => extent(xy, 0) * extent(xy, 1) - xy.length);
export const count = (cells) => ofWhole([cells], ({ points }, set) => among(set, points));
export const linkEnds = (links) => ofWhole([links], (region, { pairs }) => among(region, pairs.flat()));
export const linksInside = (links) =>
  ofWhole(
    [links],
    (region, { pairs }, { inner }) => pairs.filter(([a, b]) => t.has(region, a) && t.joins(inner, a, b)).length,
  );
export const parts = (inner) => ofWhole([inner], (region, regions) => t.partsOf(region, regions).length);

/** A place's clue, or -1. */
export const rawClueIn = (plane) => (places, board) => {
  const values = t.valuesIn(board, plane);
  t.common(places, values);
  return ({ points }) => {
    const held = (places.areRegions ? points : points.slice(0, 1)).map((cell) => values.list[cell]);
    const [only = -1, ...others] = new Set(held.filter((clue) => clue !== values.blank));
    if (others.length > 0) throw new t.Unspecified();
    return only;
  };
};
export const clueIn = (plane) => from(0, rawClueIn(plane));
export const clue = clueIn(numbers);

const ofHeld = (amount) => (source, cells) =>
  ofWhole([source, cells], ({ points }, { list }, set) =>
    amount(t.ascending(points.filter((cell) => t.has(set, cell)).map((cell) => list[cell]))),
  );
export const spread = ofHeld((held) => (held.length > 0 ? held.at(-1) - held[0] : 0));
export const commonValue = ofHeld((held) => (held.length === 1 ? held[0] : undefined));

export const positionOf = (cells) =>
  ofWhole([cells], ({ points, xy }, set) =>
    xy[points.findLastIndex((point) => t.has(set, point))]?.map((at, axis) => at - lowest(xy, axis)).join(),
  );

export const shape = ofWhole([], ({ xy }) => naiveShape(xy).canon);
export const shapeAsPlaced = ofWhole([], ({ xy }) => naiveShape(xy).id);

function canonOfId(id) {
  const [cols, bits] = id.split(":");
  return naiveShape([...bits].flatMap((bit, i) => (+bit ? [[i % cols, Math.floor(i / cols)]] : []))).canon;
}
export const shapeAmong = (ids) => ofAmounts((canon) => ids.map(canonOfId).indexOf(canon))(shape);

const ofStretch = (planes, amount) => (places, board) => {
  const values = planes.map((plane) => t.valuesIn(board, plane));
  t.need(places.areStretches);
  t.common(places, ...values);
  return (stretch) => amount(stretch, ...values);
};

export const turns = ofStretch([], (stretch) => (stretch.to < 0 ? undefined : stretch.turns));
export const stopsReached = ofStretch([], ({ to }) => (to < 0 ? 1 : 2));
export const endsFacing = (plane) =>
  ofStretch([plane], (ends, { list }) =>
    ends.to < 0 ? undefined : +(list[ends.from] === ends.fromSide) + +(list[ends.to] === ends.toSide),
  );
export const atEndFacing = (plane, measure) => (places, board) => {
  const amountOf = measure({ on: places.on }, board);
  return ofStretch([plane], (ends, { list }) =>
    amountOf({ points: [list[ends.from] === ends.fromSide || ends.to < 0 ? ends.from : ends.to] }),
  )(places, board);
};
