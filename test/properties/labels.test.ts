import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../bench/random.js";
import { kernels, scoped } from "../../src/engine/memory.js";
import { label } from "pencilcheck";
import { refusal } from "../support/fixtures.js";
import { naiveLabel } from "../support/naive.js";

const widths = fc.oneof(
  fc.integer({ min: 1, max: 20 }),
  fc.integer({ min: 60, max: 68 }),
  fc.constantFrom(31, 32, 33, 127, 128, 129, 300),
);

test("labels match a naive flood fill, at widths around the word size", () => {
  const property = fc.property(
    widths,
    fc.integer({ min: 1, max: 70 }),
    fc.nat(100),
    fc.boolean(),
    fc.nat(),
    (cols, rows, percent, diagonal, seed) => {
      const random = createRandom(seed);
      const grid = new Uint8Array(cols * rows).map(() => (random(100) < percent ? 1 + random(255) : 0));
      const { labels, count } = label(grid, { cols, rows, diagonal });
      const expected = naiveLabel(cols, rows, (cell) => grid[cell], { diagonal });
      expect([count, labels.join()]).toEqual([expected.count, expected.labels.join()]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test("label writes into `out`, and refuses arrays that do not fit", () => {
  const out = new Int32Array(4).fill(9);
  expect(label(Uint8Array.of(1, 0, 0, 1), { cols: 2, rows: 2, out }).labels).toBe(out);
  expect([...out]).toEqual([1, 0, 0, 2]);
  expect(refusal(() => label(new Uint8Array(3), { cols: 2, rows: 2 })).message).toMatch(/4 cells/);
  expect(refusal(() => label(new Uint8Array(6), { cols: 2, rows: 3, out })).message).toMatch(/out/);
});

test.runIf(process.env.WASM_BUILD === "checked")("the build with assertions notices a write past a block", () => {
  scoped(() => {
    const block = kernels.allocate(16);
    const memory = new Uint8Array(kernels.memory.buffer);
    const last = kernels.mark() - 16;
    memory[last] ^= 1;
    expect(() => kernels.release(block)).toThrow(/assertion/);
    memory[last] ^= 1;
  });
});
