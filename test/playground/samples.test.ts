import { check, choicesAt, genres, parse, spotOfCorner, spotOfEdge } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { boardsOf } from "../../bench/boards.js";
import { chromiumPath } from "../../bench/chromium.js";
import { range } from "../../bench/random.js";
import { MISTAKES, PUZZLES } from "../../examples/playground/samples.generated.js";
import { PHONE, usePlayer } from "../support/playground.js";

test("there is a sample for each genre, and one that shows each Kuroclone code", () => {
  expect(
    Object.values(PUZZLES)
      .map((link) => parse(link).genre)
      .sort(),
  ).toEqual(genres.map(({ id }) => id));
  expect(Object.values(MISTAKES).map(({ file }) => check(file).failcode)).toEqual(
    genres.find(({ id }) => id === "kuroclone").codes,
  );
});

/** In cells. */
function middleOf(board, on, index) {
  if (on === "corners") return Object.values(spotOfCorner(board, index)).reverse();
  if (on === "edges") {
    const { row, col, side } = spotOfEdge(board, index);
    return [col + ({ left: 0.05, right: 0.95 }[side] ?? 0.5), row + ({ up: 0.05, down: 0.95 }[side] ?? 0.5)];
  }
  const [row, { offsets }] = [Math.floor(index / board.cols), board.planes];
  return [(index % board.cols) + (offsets?.look.rows[offsets.values[0]].indented === (row & 1) ? 1 : 0.5), row + 0.5];
}

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const player = usePlayer();

  async function solve(id) {
    const { page } = player;
    const [solved, board] = [parse(boardsOf(id).solved[0]), parse(PUZZLES[id])];
    await player.pick(id);
    let at = await player.mapping();
    for (const corner of solved.segments?.flatMap(([from, to]) => [from, to]) ?? [])
      await page.mouse.click(...at(...middleOf(board, "corners", corner)));
    for (const { name, role, on, min, values } of Object.values(solved.planes)) {
      if (role !== "answer") continue;
      if (await page.isVisible("#tools button:nth-child(2)")) await page.click(`#tools [value=${name}]`);
      at = await player.mapping();
      for (const [index, value] of values.entries()) {
        const choices = value > (min < 0 ? -1 : 0) || value < -1 ? choicesAt(board, name, index) : [];
        if (!choices.includes(value)) continue;
        const clickCount = min < 0 ? 1 : choices.indexOf(value) + 1;
        await page.mouse.click(...at(...middleOf(board, on, index)), { clickCount });
        if (min >= 0) continue;
        if (value >= 0 && !solved.planes[name].labels) await page.keyboard.type(`${value}`);
        else await page.click(`#keypad [value="${value}"]`);
      }
    }
    return player.state();
  }

  const ids = Object.keys(PUZZLES);
  const batches = range(Math.ceil(ids.length / 20)).map((i) => ids.slice(20 * i, 20 * i + 20));

  test.for(batches)("the samples from %s on are solved with the mouse and the keys", async (batch) => {
    await player.page.setViewportSize({ width: 1280, height: 1400 });
    const unsolved = [];
    for (const id of batch) if ((await solve(id)) !== "complete") unsolved.push(id);
    expect(unsolved).toEqual([]);
  });

  test("every sample fits a phone, and a mistake's sample shows its code", { timeout: 600_000 }, async () => {
    await player.page.setViewportSize(PHONE);
    for (const name of [...Object.keys(PUZZLES), ...Object.keys(MISTAKES)]) {
      await player.pick(name);
      if (name in MISTAKES) expect(await player.page.getAttribute("#status span", "title")).toBe(name);
      expect(await player.page.evaluate(() => document.documentElement.scrollWidth), name).toBe(PHONE.width);
    }
  });

  test("only the genre in play is loaded, and the picker is searched by any name", async () => {
    const { page } = player;
    for (const [typed, id] of [
      ["マシュ", "mashu"],
      ["BIJUTSU", "lightup"],
    ]) {
      await page.fill("#search", typed);
      expect(await page.locator("#samples option").evaluateAll((all) => all.map(({ value }) => value))).toEqual([id]);
    }
    await player.opening(() => player.press("Enter"));
    const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(loaded.flatMap((name) => /genres\/.*|index.js/.exec(name) ?? [])).toEqual([
      "genres/kuroclone.js",
      "genres/lightup.js",
    ]);
  });
});
