import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom, range } from "../../bench/random.js";
import { Regions } from "pencilcheck/core";
import { Grid } from "../../src/engine/mask.js";
import { kernels, scoped } from "../../src/engine/memory.js";
import { shapeOf } from "pencilcheck";
import { refusal } from "../support/fixtures.js";
import { naiveShape, pointsOf, rowsOf, turn } from "../support/naive.js";

const sides = fc.oneof(fc.integer({ min: 1, max: 13 }), fc.integer({ min: 62, max: 66 }), fc.constantFrom(100, 129));
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Lays connected shapes one under another, and hands their regions to `use`. */
function asRegions(shapes, use) {
  const pictures = shapes.map(rowsOf);
  const cols = 3 + Math.max(...pictures.map(([row]) => row.length));
  const rows = pictures.flatMap((picture, i) => [...picture.map((row) => ".".repeat(i % 4) + row), ""]);
  return scoped(() => {
    const mask = new Grid(kernels.newGrid(cols, rows.length, 0)).emptyMask();
    for (const [x, y] of pointsOf(rows)) mask.add(y * cols + x);
    return use(new Regions(mask));
  });
}

test("shapeOf matches the least of eight strings", () => {
  const property = fc.property(sides, sides, fc.nat(), (cols, rows, seed) => {
    const random = createRandom(seed);
    const bound = 1 + random(9);
    const grid = new Uint8Array(cols * rows).map(() => +(random(bound) === 0));
    grid[random(grid.length)] = 1;
    const picture = range(rows).map((y) =>
      range(cols)
        .map((x) => ".#"[grid[y * cols + x]])
        .join(""),
    );
    const expected = naiveShape(pointsOf(picture));
    expect([shapeOf(picture), shapeOf(grid, { cols, rows })]).toEqual([expected, expected]);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test("shapeOf refuses what is no shape", () => {
  expect(refusal(() => shapeOf(["..", ".."])).message).toMatch(/no filled cell/);
  expect(refusal(() => shapeOf(["#.", "#x"]))).toMatchObject({ row: 2, column: 2 });
});

test("the free polyominoes are counted right, by strings and by tiles", () => {
  const counts = [1];
  let shapes = [[[0, 0]]];
  for (let size = 2; size <= 9; size++) {
    const grown = shapes.flatMap((points) =>
      points
        .flatMap(([x, y]) => STEPS.map(([dx, dy]) => [x + dx, y + dy]))
        .filter(([x, y]) => !points.some((point) => point[0] === x && point[1] === y))
        .map((point) => [...points, point]),
    );
    shapes = [...new Map(grown.map((points) => [shapeOf(rowsOf(points)).canon, points])).values()];
    expect(asRegions(grown, (regions) => new Set(range(regions.count).map((i) => regions.kind(i + 1))).size)).toBe(
      shapes.length,
    );
    counts.push(shapes.length);
  }
  expect(counts).toEqual([1, 1, 2, 5, 12, 35, 108, 369, 1285]);
});

test("regions compare exactly: small, large and dense, or large and thin", () => {
  // A comb's teeth can be shuffled without changing its size or box.
  const comb = (teeth) => teeth.flatMap((height, x) => range(height).map((y) => [x, y]));
  const property = fc.property(
    fc.constantFrom(2, 4, 8, 9, 30, 70, 260),
    fc.boolean(),
    fc.nat(),
    (side, isThin, seed) => {
      const random = createRandom(seed);
      const teeth = range(side).map(() => (isThin || side > 70 ? 1 + +(random(9) === 0) : 1 + random(side)));
      teeth[random(side)] = side;
      const [i, j] = [random(side), random(side)];
      const shapes = [teeth, teeth, teeth.with(i, teeth[j]).with(j, teeth[i])].map((heights) =>
        turn(comb(heights), random(8)),
      );
      const [first, ...others] = shapes.map(naiveShape);
      asRegions(shapes, (regions) => {
        others.forEach(({ canon, id }, k) => {
          expect(regions.congruent(1, k + 2)).toBe(canon === first.canon);
          expect(regions.kind(1) === regions.kind(k + 2)).toBe(canon === first.canon);
          expect(regions.identical(1, k + 2)).toBe(id === first.id);
        });
      });
    },
  );
  fc.assert(property, { seed: 3, numRuns: 150 });
});
