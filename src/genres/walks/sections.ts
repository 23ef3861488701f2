// A section is as much of the line as runs over cells of one colour. Numbers give the lengths of white ones.
import * as p from "../../vocabulary.js";
import { coloured, white } from "./terrain.js";

const drawn = /* @__PURE__ */ p.soFar(p.steps);
const sameColour = /* @__PURE__ */ (() => p.either(p.linksWithin(coloured), p.linksWithin(white)))();

/** As far as they are drawn. A cell without a line is one of its own. */
export const sections = /* @__PURE__ */ p.regionsOf(p.allCells, /* @__PURE__ */ p.both(drawn, sameColour));

/** The cells of the sections that have two lines in every cell. It takes those as final: the genre must forbid branches on them. */
const inWholeSection = /* @__PURE__ */ p.formula((scene) => {
  const passed = scene.get(drawn).withExits(p.Exits.two);
  return passed.without(scene.get(sections).meeting(scene.get(drawn).ends().without(passed)));
});

export function sectionsAsNumbered(): Record<string, p.Rule> {
  return {
    bkSizeLt: p.everyClue(p.regionSize(sections), p.atLeast, p.both(p.positive(), inWholeSection)),
    bkSizeGt: p.everyClue(p.regionSize(sections), p.atMost, p.positive()),
  };
}

/** The line passes every number and, with the flag "f", every cell. It has no dead end, of which `deadEnds` know further kinds. */
export function leavesNothingOut(...deadEnds: p.Rule[]): Record<string, p.Rule> {
  return {
    lnIsolate: p.coveredBy(p.clues, p.visited),
    ceNoLine: p.whenFlag("f", p.coveredBy(p.allCells, p.visited)),
    lnDeadEnd: p.allOf(p.noDeadEnd(p.steps), ...deadEnds),
    xNumberRange: p.noZero(p.numbers),
    xClueShaded: p.noneOf(p.clues, coloured),
  };
}

/** How much longer a cell's section is than that of its neighbour in a `Direction`. */
function longerThanNext(direction: number): p.Measure {
  return (places, scene) => {
    const [regions, here] = [scene.get(sections), places.cells()];
    const pair = [here, here.step(direction)];
    const [own, next] = pair.map((cells) => p.regionSize(sections)({ ...places, cells: () => cells }, scene).least);
    return {
      ...p.exact(own.minus(next)),
      paint: (brush) => pair.forEach((cells) => brush.regions(regions, regions.idsAt(cells))),
    };
  };
}

/** Whole sections that follow each other differ in length. */
export function successiveLengthsDiffer(): p.Rule {
  const changes = p.both(p.except(drawn, sameColour), p.linksWithin(inWholeSection));
  const differs = (way: "right" | "down"): p.Rule =>
    p.every(
      p.formula((scene) => scene.get(changes)[way]),
      longerThanNext(p.Direction[way]),
      p.otherThan(0),
    );
  return p.allOf(differs("right"), differs("down"));
}

/** How many of a cell's lines lead into a white section that another of them has led into. */
export const waysBack: p.Measure = (places, scene) => {
  const [regions, cells] = [scene.get(sections), places.cells()];
  const entered = scene
    .get(drawn)
    .leading(scene.get(white))
    .map((leaving, i) => leaving.at(cells).choose(regions.idsAt(cells.step(p.DIRECTIONS[i])), -1 - i));
  const repeats = entered.slice(1).map((ids, i) => {
    const isRepeat = entered
      .slice(0, i + 1)
      .map((earlier) => earlier.equals(ids))
      .reduce((some, next) => some.or(next));
    return isRepeat.choose(ids, -1);
  });
  return {
    ...p.exact(p.Column.sum(repeats.map((ids) => ids.above(-1).and(1)))),
    paint: (brush) => repeats.forEach((ids) => brush.regions(regions, ids)),
  };
};
