import { createRequire } from "node:module";
import { label } from "pencilcheck";
import { spiral } from "../awkward.js";
import { confirm, figure, geometricMean, printTable, race, times } from "../measure.js";
import { stackFill } from "../plain-label.js";
import { createRandom } from "../random.js";

const SIDE = 2048;
const random = createRandom(1);
const gridOf = (isFilled) =>
  new Uint8Array(SIDE * SIDE).map((_, cell) => +isFilled(cell % SIDE, Math.floor(cell / SIDE)));

const cv = createRequire(import.meta.url)("@techstark/opencv-js");
if (!cv.Mat) await new Promise((resolve) => (cv.onRuntimeInitialized = () => resolve()));
const [source, target] = [new cv.Mat(SIDE, SIDE, cv.CV_8UC1), new cv.Mat()];
const out = new Int32Array(SIDE * SIDE);

/** Each contender starts from a Uint8Array and ends with its labels in the same Int32Array. */
function openCv(grid) {
  source.data.set(grid);
  const count = cv.connectedComponents(source, target, 4, cv.CV_32S) - 1;
  out.set(target.data32S);
  return count;
}

const grids = [
  ...[10, 30, 50, 70, 90].map((percent) => [`${percent}% filled`, gridOf(() => random(100) < percent)]),
  ["Spiral", gridOf(spiral(SIDE))],
  ["Checkerboard", gridOf((x, y) => (x + y) % 2 === 0)],
  ["Vertical stripes", gridOf((x) => x % 2 === 0)],
  ["Horizontal stripes", gridOf((_, y) => y % 2 === 0)],
];

const results = grids.map(([name, grid]) => {
  const count = stackFill(grid, SIDE, out);
  const timings = race({
    ours: [[grid], () => confirm(label(grid, { cols: SIDE, rows: SIDE, out }).count === count)],
    plain: [[grid], () => confirm(stackFill(grid, SIDE, out) === count)],
    openCv: [[grid], () => confirm(openCv(grid) === count)],
  });
  return { name, ...timings };
});

printTable(
  "`label`, 2048×2048, 4-connected, copies included (ms)",
  ["Grid", "pencilcheck", "JavaScript stack fill", "Ratio", "OpenCV.js", "Ratio"],
  results.map(({ name, ours, plain, openCv }) => [
    name,
    figure(ours / 1000),
    figure(plain / 1000),
    times(plain / ours),
    figure(openCv / 1000),
    times(openCv / ours),
  ]),
);
const mean = (key) => times(geometricMean(results.slice(0, 5).map((result) => result[key] / result.ours)));
console.log(`\nGeometric mean from 10 to 90% filled: ${mean("plain")} the stack fill, ${mean("openCv")} OpenCV.js.`);
