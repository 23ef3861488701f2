// What the genres share whose line from S to G fills the board, and counts its visits to each room.
import * as p from "../../vocabulary.js";
import { GOAL, START, cellsAt, endsLayer, isAt, lineFrom, oneOfEachEnd, singleLine, terminals } from "./marked-ends.js";

export const visitingLayout = (clues: p.Layer): p.Layer[] => [
  endsLayer(),
  p.walls,
  clues,
  p.since(1, p.directedLines(), p.lines),
];

export const visitingRules = (haisuError: p.Rule): Record<string, p.Rule> => ({
  ...singleLine(),
  haisuError,
  lnDeadEnd: p.noDeadEnd(p.steps, p.not(terminals)),
  ceNoLine: p.coveredBy(p.allCells, p.visited),
  lnPlLine: p.oneLoop(p.steps),
  xOneStartAndGoal: oneOfEachEnd(),
});

interface Tour {
  readonly cells: readonly number[];
  /** For each of them: which visit to its room this is, from 1, and whether it is that visit's first cell. */
  readonly visits: number[];
  readonly isEntry: boolean[];
}

/** The line as far as it leads from S. Any wall that it crosses starts a visit, even one that dangles inside a room. */
function tourOf(scene: p.Scene): Tour {
  const start = cellsAt(scene, START).and(p.steps(scene).withExits(p.Exits.one)).next(0);
  const tour: Tour = { cells: start < 0 ? [] : lineFrom(scene, start), visits: [], isEntry: [] };
  const [{ cells, visits, isEntry }, rooms, { right, down }] = [tour, p.rooms(scene), p.walled(scene)];
  const counts = new Array<number>(rooms.count + 1).fill(0);
  for (let i = 0; i < cells.length; i++) {
    const [cell, last] = [cells[i], cells[Math.max(i - 1, 0)]];
    const enters = i === 0 || (Math.abs(cell - last) === scene.cols ? down : right).has(Math.min(cell, last));
    isEntry.push(enters);
    visits.push(enters ? ++counts[rooms.at(cell)] : visits[i - 1]);
  }
  return tour;
}

/** Each number from 1 on says on which visit to its room the line passes it. */
export const numbersCountVisits = (): p.Rule =>
  p.certain((scene, report) => {
    const [{ cells, visits }, numbers] = [tourOf(scene), scene.plane(p.numbers)];
    for (let i = 0; i < cells.length; i++) {
      const number = numbers.at(cells[i]);
      if (number > 0 && number !== visits[i] && report.cell(cells[i])) return;
    }
  });

/** The nth visit to a room passes n circles, or none. One that breaks off may yet come to more. */
export const visitsCountCircles = (circles: p.Plane): p.Rule =>
  p.certain((scene, report) => {
    const [{ cells, visits, isEntry }, values] = [tourOf(scene), scene.plane(circles)];
    const deadEnds = p.steps(scene).withExits(p.Exits.one);
    let passed: number[] = [];
    for (let i = 0; i < cells.length; i++) {
      if (isEntry[i] && passed.length > 0) passed = [];
      if (values.at(cells[i])) passed.push(cells[i]);
      if (passed.length === 0 || passed.length === visits[i]) continue;
      const isOver = isEntry[i + 1] || (isAt(scene, cells[i], GOAL) && (!isEntry[i] || i === cells.length - 1));
      const hasTooMany = passed.length > visits[i] && deadEnds.has(cells[i]);
      if ((isOver || hasTooMany) && report.places({ cells: passed })) return;
    }
  });
