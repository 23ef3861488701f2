// The order in which Slalom's loop passes its gates.
import * as p from "../../vocabulary.js";
import { START, course, gateNumbers, gates, plainNumbers, signs } from "./gates.js";

export const starts = /* @__PURE__ */ p.cellsWith(course, START);

/** The gates that the line passes as far as it neither ends nor forks, if it leaves the start by its first way, or its second. */
function lap(scene: p.Scene, which: number): number[] {
  const links = p.steps(scene);
  const first = starts(scene).toArray().pop() ?? 0;
  const { left, right, up, down } = p.Direction;
  const way = [left, right, up, down].filter((direction) => links.has(first, direction)).at(which);
  const forks = links.withExits(p.Exits.fork);
  const all = gates(scene);
  const passed = [];
  for (const cell of way ? p.walk(links, first, way).points : []) {
    if (cell !== first && all.at(cell)) passed.push(all.at(cell));
    if (forks.has(cell)) break;
  }
  return passed;
}

/** The first gate that is not the middle one shows which way round the loop is counted. */
export const inOrder = /* @__PURE__ */ p.certain((scene, report) => {
  const numbers = plainNumbers(scene) ?? gateNumbers(scene);
  const count = numbers.length - 1;
  const firstWrong = (passed: number[]): number =>
    passed.findIndex((gate, i) => numbers[gate] > 0 && numbers[gate] !== i + 1);
  let passed = lap(scene, 0);
  const telling = passed.findIndex((gate) => numbers[gate] > 0 && 2 * numbers[gate] !== count + 1);
  if (telling >= 0 && firstWrong(passed) === telling && numbers[passed[telling]] === count - telling)
    passed = lap(scene, 1);
  if (firstWrong(passed) >= 0) report.region(gates(scene), passed[firstWrong(passed)]);
});

/** pzprjs ignores a number that it cannot give to one gate. */
export const signsHold = /* @__PURE__ */ p.certain((scene, report) => {
  if (plainNumbers(scene)) return;
  const laps = [lap(scene, 0), lap(scene, 1)];
  if (laps.some(({ length }) => length !== gates(scene).count)) return;
  const [one, other] = laps.map((passed) =>
    signs(scene).filter((sign) => !sign.gates.includes(passed[sign.number - 1])),
  );
  const fewest = other.length < one.length ? other : one;
  if (fewest.length > 0) report.places({ cells: fewest.map(({ cell }) => cell) });
});
