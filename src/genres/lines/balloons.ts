// Balloon Box's grey cells, the balloons into which walls divide them, and the strings.
import * as p from "../../vocabulary.js";
import { grey as plane } from "./grey-rooms.js";
import { passed, stepsAvoiding } from "./loops.js";
import { atFirstStop, atLastStop } from "./stretch-measures.js";

export const grey = /* @__PURE__ */ p.filled(plane);
export const amongGrey = /* @__PURE__ */ p.linksWithin(grey);
export const amongWhite = /* @__PURE__ */ p.linksWithin(/* @__PURE__ */ p.not(grey));
const rim = /* @__PURE__ */ (() => p.except(p.linksWithin(p.allCells), p.either(amongGrey, amongWhite)))();

/** The clues, the walls and the lines. A grid of regions needs ids on the grey cells only, and gives the walls around them too. */
export function balloonLayers(): p.Layer[] {
  const regions = p.afterReading(p.division({ within: plane }).answer!.regions, (scene) => {
    const [marks, { right, down }] = [scene.plane(p.borders), rim(scene)];
    for (const cell of right.toArray()) marks.set(p.edgeOf(scene, cell, p.Direction.right), p.Mark.drawn);
    for (const cell of down.toArray()) marks.set(p.edgeOf(scene, cell, p.Direction.down), p.Mark.drawn);
  });
  const { directions } = p.linesBetweenClues.answer!;
  return [
    { url: p.urlPacked(plane) },
    { file: p.choice(p.numbers.file, p.table(plane, "#", 1)), url: p.numbers.url },
    ...p.wallsAndLines({ directions, paths: p.lines.answer!.paths, regions }),
  ];
}

/** The steps of the strings, where a number takes one and any other cell two at most. */
export const stringSteps = /* @__PURE__ */ (() => stepsAvoiding(p.either(passed, p.both(p.clues, p.visited))))();
export const walls = /* @__PURE__ */ p.drawnAcross(p.borders);
const strings = /* @__PURE__ */ (() => p.stretches(p.steps, p.either(p.clues, grey)))();
const stringCount = /* @__PURE__ */ p.linkEnds(stringSteps);

/** No string has both ends on some cells. */
export function noStringBetween(cells: p.Fact<p.Mask>): p.Rule {
  const isOn = p.howMany(cells);
  return p.every(strings, p.uncounted(p.sum(atFirstStop(strings, isOn), atLastStop(strings, isOn))), p.atMost(1));
}

/** White neighbours on one string that do not follow each other. */
export const selfContacts = /* @__PURE__ */ (() =>
  p.insideOne(p.pathsOf(p.soFar(p.steps)), p.except(amongWhite, p.soFar(p.steps))))();

/** The rules of the balloons. As in pzprjs, each breaks only the first of: enclosed, rectangular, one string, its size. */
export function balloonRules(): Record<string, p.Rule> {
  const options = { cells: grey, whole: [stringCount, 1] as const };
  const balloons = p.areas(options);
  const leaks = p.linkEnds(p.soFar(p.except(rim, walls)));
  const enclosed = p.where(balloons, leaks, 0);
  const innerWalls = p.linkEnds(p.soFar(p.insideOne(balloons, walls)));
  const rectangles = p.where(p.where(enclosed, p.gaps, 0), innerWalls, 0);
  const tied = p.where(rectangles, stringCount, 1);

  const atEitherEnd = (measure: p.Measure): p.Measure =>
    p.firstOf(atFirstStop(strings, measure), atLastStop(strings, measure));
  const size: p.Measure = (places, scene) => {
    const [{ from, to }, regions] = [scene.get(strings), scene.get(balloons)];
    return {
      ...atEitherEnd(p.ofRegion(tied, p.size))(places, scene),
      isCount: true,
      paint: (brush) => [from, to].forEach((ends) => brush.regions(regions, regions.idsAt(ends))),
    };
  };
  return {
    bkSizeNe: p.every(strings, size, atEitherEnd(p.clue)),
    bkNotRect: p.allOf(p.every(enclosed, p.gaps, 0), p.noWallInside(enclosed, p.unparted(options))),
    bkLineGt1: p.every(rectangles, stringCount, p.atMost(1)),
    bkLineLt1: p.every(rectangles, stringCount, p.atLeast(1)),
    bkNotClosed: p.every(balloons, p.uncounted(leaks), 0),
  };
}
