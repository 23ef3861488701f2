// Puts one fact, measure or rule to the library and to the naive model, on boards that have a plane of every kind.
import { isDeepStrictEqual } from "node:util";
import * as core from "pencilcheck/core";
import { exact } from "pencilcheck/vocabulary";
import { createRandom, range } from "../../bench/random.js";
import { placesIn } from "../../src/measures/places.js";
import * as naive from "./model/rules.js";
import * as things from "./model/things.js";
import { placesOf } from "../../bench/marks.js";
import { drawLoops } from "../../bench/random-boards.js";

export const symbols = core.cellPlane("symbols", "symbols", "clue", 3, " ABC");
const { numbers, entries, arrows, shading, walls, borders, lines, fences } = core;

export const genreWith = (rules) =>
  core.defineGenre({
    id: "probe",
    names: { en: "Probe" },
    description: { en: "A plane of every kind." },
    planes: [symbols, numbers, entries, arrows, shading, walls, borders, lines, fences],
    flags: [{ letter: "f", description: { en: "A flag." } }],
    file: [],
    url: [],
    answer: {},
    rules: rules.map((rule, i) => [`own${i}`, rule]),
    messages: Object.fromEntries(rules.map((_, i) => [`own${i}`, ["Own."]])),
  });

function boardOf(random, cols, rows) {
  const flags = random(2) ? ["f"] : [];
  const board = core.createBoard(genreWith([]), { cols, rows, flags, bank: ["1:1", "1:11", "1:1"].slice(random(3)) });
  for (const plane of Object.values(board.planes)) {
    const percent = [8, 30, 55, 90][random(4)];
    const [least, most] = [plane.min || 1, Math.min(plane.max, 4)];
    if (["lines", "fences"].includes(plane.holds) && random(3) === 0) drawLoops(random, board, plane);
    else {
      for (const place of placesOf(board, plane))
        if (random(100) < percent) plane.values[place] = random(3) ? least + random(most - least + 1) : 1;
    }
  }
  return board;
}

const random = createRandom(31);
// The last has more cells than a word of the kernels.
const BOARDS = [...range(30).map(() => boardOf(random, 1 + random(5), 1 + random(4))), boardOf(random, 11, 6)];

const onOf = (grid, scene) => (grid === scene.grid ? "cells" : "corners");
const couplesOf = (firsts) => [...new Set(firsts.map((couple) => couple.toSorted().join()))].sort();
const rowsOf = (length, ...truths) => range(length).filter((row) => truths.every((some) => some?.read(row) ?? true));

/** A fact's value as plain data, and the same for the model's. */
function plain(found, scene) {
  if (found.toArray) return { on: onOf(found.grid, scene), points: found.toArray() };
  if (found.right) {
    const { grid } = found;
    const pairs = range(grid.cols * grid.rows).flatMap((point) =>
      [4, 2].filter((way) => found.has(point, way)).map((way) => [point, core.neighbourOf(grid, point, way)]),
    );
    return { on: onOf(grid, scene), pairs };
  }
  if (found.equalTo) return { list: range(found.length).map((index) => found.at(index)) };
  if (found.among) {
    const firsts = found.among.cells();
    const firstsOf = (row) => [found.a, found.b].map((ids) => firsts.read(ids.read(row)));
    return couplesOf(rowsOf(found.a.length, found.applies).map(firstsOf));
  }
  if (found.pairs) {
    const firsts = found.pairs.map((region) => found.regions.first(region));
    return couplesOf(range(firsts.length / 2).map((i) => firsts.slice(2 * i, 2 * i + 2)));
  }
  if (found instanceof core.Regions) return range(found.count).map((i) => found.cells(i + 1).reverse());
  if (Array.isArray(found)) return found.map(({ cells }) => cells);
  return found.cells ? rowsOf(found.length, found.applies).map((row) => found.cells().read(row)) : found;
}

function plainModel({ on, points, pairs, list, couples, places }, firstsOnly) {
  if (points ?? pairs) return points ? { on, points } : { on, pairs };
  if (couples) return couplesOf(couples.map((couple) => couple.map((place) => place.points[0])));
  return list ? { list } : places.map((place) => (firstsOnly ? place.points[0] : place.points));
}

/** Gives what `read` finds in a board's scene. */
export function reader(read) {
  let found;
  const { check } = core.createChecker([genreWith([(scene) => void (found = read(scene))])]);
  return (board) => (check(board), found);
}

/** Each gives, for the library's thing and the model's, pairs of functions of a board that must agree. */
export const SIDES = {
  rule(rule, model) {
    const { check } = core.createChecker([genreWith([rule])]);
    // With `explain` a rule runs directly, and without it in the plan.
    const actual = (board) => [false, true].map((explain) => check(board, { explain }).failures[0] ?? false);
    const agree = (failures, expected) =>
      failures.every((failure) =>
        typeof expected === "boolean" || !failure
          ? !!failure === expected
          : isDeepStrictEqual([failure.cells, failure.edges], [expected.cells, expected.edges]),
      );
    return [[actual, model, agree]];
  },

  fact(fact, model) {
    const actual = reader((scene) => plain(fact(scene), scene));
    const agree = (found, expected) =>
      [false, true].some((firsts) => isDeepStrictEqual(found, plainModel(expected, firsts)));
    return [[actual, model, agree]];
  },

  /** A selection is only of use to a rule, so a rule marks it. */
  places(subject, model, library) {
    const zero = (places) => exact(places.cells().and(0));
    return SIDES.rule(
      library.every(subject, zero, 1),
      naive.every(model, () => () => 0, 1),
    );
  },

  pairs(pairs, model, library) {
    const zero = (places) => exact(places.cells().and(0));
    return SIDES.rule(
      library.allDiffer(pairs, zero),
      naive.allDiffer(model, () => () => 0),
    );
  },

  measure([subject, measure], [modelSubject, model], library) {
    const actual = reader((scene) => {
      const places = placesIn(scene, subject);
      const { least, applies, mayBeMissing } = measure(places, scene);
      const amountAt = (row) => (mayBeMissing && least.read(row) < 0 ? NaN : least.read(row));
      return rowsOf(places.length, places.applies).map((row) => (applies?.read(row) === 0 ? undefined : amountAt(row)));
    });
    const expected = (board) => {
      const places = things.placesIn(board, modelSubject);
      return places.places.map(model(places, board));
    };
    const bound = { min: 1, max: 2 };
    return [
      [actual, expected, isDeepStrictEqual],
      ...SIDES.rule(library.every(subject, measure, bound), naive.verdictOnly(naive.every(modelSubject, model, bound))),
    ];
  },

  /** A measure whose amounts only tell places apart. */
  label([subject, measure], [modelSubject, model], library) {
    return SIDES.rule(library.distinct(subject, measure), naive.distinct(modelSubject, model));
  },
};

function attempt(work, ...kinds) {
  try {
    return { value: work() };
  } catch (error) {
    if (kinds.some((kind) => error instanceof kind)) return { error };
    throw error;
  }
}

/**
 * The first `fault`, if any: a result that is not the model's, or a refusal unless `mayRefuse` or the model
 * refuses too. `compared` counts the boards on which both gave a result.
 */
export function compare(sides, mayRefuse) {
  let compared = 0;
  for (const [actualOf, expectedOf, agree] of sides) {
    for (const board of BOARDS) {
      const expected = attempt(() => expectedOf(board), things.Misfit, things.Unspecified);
      const actual = attempt(() => actualOf(board), TypeError, RangeError);
      const isMisfit = expected.error instanceof things.Misfit;
      if (actual.error && (isMisfit || mayRefuse)) break;
      if (!actual.error && expected.error && !isMisfit) continue;
      if (actual.error || isMisfit || !agree(actual.value, expected.value)) {
        const show = (value) => JSON.stringify(value)?.slice(0, 200);
        const found = actual.error?.message ?? show(actual.value);
        const fault = `${found}, not ${isMisfit ? "a refusal" : show(expected.value)}, on board ${BOARDS.indexOf(board)}`;
        return { compared, fault };
      }
      compared++;
    }
  }
  return { compared };
}
