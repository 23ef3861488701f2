// Rules over places: each keeps a bound, or no two are alike.
import type { Plane } from "../board/board.js";
import { arrows, numbers } from "../board/planes.js";
import { Column } from "../engine/column.js";
import { type Mask } from "../engine/mask.js";
import { both, cellsWith, numbered, numberedIn } from "../facts/cells.js";
import { formula, type Fact } from "../facts/fact.js";
import { column, row, value } from "../measures/cells.js";
import { Judgement, requireBound, type Amount, type Bound, type Measure } from "../measures/measure.js";
import { compare, type Comparison, type Likeness, type Pairs } from "../measures/pairs.js";
import { everyRow, placesIn, regionsIn, type Subject } from "../measures/places.js";
import { DIRECTIONS } from "../measures/rays.js";
import { firstAlike } from "../measures/selections.js";
import { allOf, declared, onceDecided, type Rule } from "./rule.js";

/** For every place, a measure meets a bound. It marks the place and what was measured. */
export function every(subject: Subject, measure: Measure, bound: Bound): Rule {
  requireBound(measure, bound);
  return declared(
    (scene, report) => {
      const places = placesIn(scene, subject);
      const judgement = new Judgement(places, scene, measure, bound);
      report.each(
        judgement.broken,
        (brush) => [places, ...judgement.marked].forEach((marked) => marked.paint?.(brush)),
        () => judgement.counts(),
      );
    },
    (scene) => new Judgement(placesIn(scene, subject), scene, measure, bound).force(),
  );
}

/** Every number, or each on `among`, gives a measure of its cell: exactly, or as `atLeast` or `atMost` says. */
export function everyClue(measure: Measure, relation?: (clue: Amount) => Bound, among: Subject = numbered): Rule {
  if (relation !== undefined && typeof relation !== "function")
    throw new TypeError("everyClue takes a relation such as atMost, not a bound; for a bound, use every");
  return every(among, measure, relation ? relation(value(numbers)) : value(numbers));
}

/** Every number in some planes lies within a bound. */
export function numbersWithin(bound: Bound, ...planes: Plane[]): Rule {
  return allOf(...planes.map((plane) => every(numberedIn(plane), value(plane), bound)));
}

/** No two places agree in all these measures. */
export function distinct(subject: Subject, ...measures: [Measure, ...Measure[]]): Rule {
  return declared((scene, report) => {
    const places = placesIn(scene, subject);
    const [firsts] = firstAlike(places, scene, measures);
    const isRepeat = firsts.differs(Column.indices(places.length));
    report.eachGroup(isRepeat, firsts, (brush) => places.paint(brush));
  });
}

/** No two cells of a row or a column agree in a measure. */
export function distinctInLines(cells: Subject, measure: Measure): Rule {
  return allOf(distinct(cells, measure, row), distinct(cells, measure, column));
}

function noPair(pairsFact: Fact<Pairs>, likeness: Likeness, outcome: keyof Comparison): Rule {
  return declared((scene, report) => {
    const pairs = scene.get(pairsFact);
    report.each(compare(pairs, scene, likeness)[outcome], (brush) => {
      for (const ids of [pairs.a, pairs.b]) brush.regions(regionsIn(pairs.among), ids);
    });
  });
}

/** There is no such pair. */
export function noPairs(pairsFact: Fact<Pairs>): Rule {
  return noPair(
    pairsFact,
    { compare: (pairs) => ({ same: pairs.applies ?? everyRow(pairs.a), differ: pairs.a.and(0) }) },
    "same",
  );
}

/** The two regions of every pair are alike. */
export function allMatch(pairs: Fact<Pairs>, likeness: Likeness): Rule {
  return noPair(pairs, likeness, "differ");
}

/** The two regions of no pair are alike. */
export function allDiffer(pairs: Fact<Pairs>, likeness: Likeness): Rule {
  return noPair(pairs, likeness, "same");
}

/** Every region is in a pair; with `likeness`, in one that is alike. */
export function hasPartner(pairsFact: Fact<Pairs>, likeness?: Likeness): Rule {
  const allPaired = declared((scene, report) => {
    const pairs = scene.get(pairsFact);
    const { among, a, b, applies } = pairs;
    const counting = likeness ? compare(pairs, scene, likeness).same : (applies ?? everyRow(a));
    const [first, second] = [a, b].map((ids) => counting.grouped("min", ids, among.length, 0));
    report.each(first.or(second).equals(0).and(among.applies), (brush) => among.paint(brush));
  });
  return onceDecided(
    formula((scene) => regionsIn(scene.get(pairsFact).among)),
    allPaired,
  );
}

/** For each `Direction`, a rule about those of some cells whose arrow points that way. */
export function byArrow(cells: Fact<Mask>, ruleFor: (pointing: Fact<Mask>, direction: number) => Rule): Rule {
  return allOf(...DIRECTIONS.map((way) => ruleFor(both(cells, cellsWith(arrows, way)), way)));
}
