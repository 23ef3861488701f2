// Input at the limits gives a verdict or a PuzzleFormatError, and never ends the process.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { ROOT } from "./support/fixtures.js";

const DISTINCT_LETTERS = `(() => {
  const board = createBoard("nikoji", { cols: 1000, rows: 1000 });
  board.planes.letters.values.forEach((_, cell, values) => (values[cell] = cell + 1));
  board.planes.borders.values.fill(1);
  return check(board, { all: true }).failcode;
})()`;

test.each([
  ["line feeds", 'check("\\n".repeat(135e6))', ["refused"]],
  ["carriage returns", 'check("\\r".repeat(135e6))', ["refused"]],
  ["an answer of commas", 'check("nurikabe/3/2/2j2", { answer: ",".repeat(135e6) })', ["refused"]],
  ["the starts of links", 'check(" a/1".repeat(1e7))', ["refused"]],
  ["a size of a million digits", 'check("sudoku/" + "5".repeat(1e6))', ["refused"]],
  ["a coordinate of a million digits", 'check("nurikabe/1/1", { moves: [`cursor,${"5".repeat(1e6)}x`] })', ["refused"]],
  [
    "a million spaces in a segment",
    'check("kouchoku/2/2", { answer: { segments: `0${" ".repeat(1e6)}0` } })',
    ["refused"],
  ],
  [
    "a million spaces after a quoted row",
    `check("nurikabe/3/1", { answer: ['"..."' + " ".repeat(1e6) + "x"] })`,
    ["refused"],
  ],
  ["the largest blank Fillomino", 'conflicts("fillomino/4096/4096", { maxCells: 2 ** 24 }).length', [0, "refused"]],
  ["a Nikoji of a million different letters", DISTINCT_LETTERS, ["bkDifferentLetters"]],
])("under a cap on memory and time: %s", (_, call, outcomes) => {
  const script = `
    import { PuzzleFormatError, check, conflicts, createBoard } from "pencilcheck";
    let outcome = "refused";
    try { outcome = ${call} } catch (error) { if (!(error instanceof PuzzleFormatError)) throw error }
    console.log(JSON.stringify({ outcome, peakMiB: process.resourceUsage().maxRSS / 1024 }));`;
  const args = ["--max-old-space-size=1024", "--input-type=module", "-e", script];
  const child = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8", timeout: 120_000 });
  expect(child).toMatchObject({ status: 0, stderr: "" });
  const { outcome, peakMiB } = JSON.parse(child.stdout);
  expect(outcomes).toContain(outcome);
  expect(peakMiB).toBeLessThan(2048);
});
