import { check, genres, parse } from "pencilcheck";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { chromiumPath, launchChromium } from "../bench/chromium.js";
import { MISTAKES, PUZZLES } from "../examples/playground/samples.generated.js";
import { servePlayground } from "../examples/playground/serve.js";
import { EXAMPLE, readText } from "./support/fixtures.js";

if (!chromiumPath)
  console.warn("The browser tests are skipped: Chromium is neither on the PATH nor named by $CHROMIUM.");

test("there is a sample for each genre, and one that shows each Kuroclone code", () => {
  expect(
    Object.values(PUZZLES)
      .map((link) => parse(link).genre)
      .sort(),
  ).toEqual(genres.map(({ id }) => id));
  expect(Object.values(MISTAKES).map((file) => check(file).failcode)).toEqual(
    genres.find(({ id }) => id === "kuroclone").codes,
  );
});

describe.skipIf(!chromiumPath)("in Chromium", () => {
  let server, browser, address, page, errors;

  beforeAll(async () => {
    [server, browser] = await Promise.all([servePlayground(0), launchChromium()]);
    address = `http://127.0.0.1:${server.address().port}/`;
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });
  beforeEach(async () => {
    page = await browser.newPage({
      hasTouch: true,
      locale: "en-GB",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (entry) => entry.type() === "error" && errors.push(entry.text()));
    await page.goto(address);
  });
  afterEach(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });

  /** On the screen, a point that is given in cells. */
  async function at(x, y) {
    await page.locator("#board").scrollIntoViewIfNeeded();
    return page.evaluate(
      ([left, top]) => {
        const point = new DOMPoint(40 * left, 40 * top).matrixTransform(
          document.querySelector("#board svg").getScreenCTM(),
        );
        return [point.x, point.y];
      },
      [x, y],
    );
  }
  const click = async (x, y, options) => page.mouse.click(...(await at(x, y)), options);
  async function drag(first, ...points) {
    await page.mouse.move(...(await at(...first)));
    await page.mouse.down();
    for (const point of points) await page.mouse.move(...(await at(...point)), { steps: 5 });
    await page.mouse.up();
  }
  const state = () => page.getAttribute("#status", "data-state");
  async function open(text) {
    await page.fill("#source", text);
    await page.click("#load");
  }
  async function copied(button) {
    await page.click(button);
    await page.getByText("Copied.").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  test("a Kuroclone is solved by clicks", async () => {
    for (const [cell, mark] of parse(EXAMPLE).planes.shading.values.entries()) {
      if (!mark) continue;
      expect(await state()).toBe("going");
      await click((cell % 6) + 0.5, Math.floor(cell / 6) + 0.5);
    }
    expect(await state()).toBe("complete");
    expect(parse(await copied("#copy-file"))).toEqual(parse(EXAMPLE));
    await page.selectOption("#lang", "ja");
    expect(await page.textContent("#status")).toContain("正解");
  });

  test("a conflict is caused by touch, and mended by undo and by the keyboard", async () => {
    for (const x of [2.5, 3.5]) await page.touchscreen.tap(...(await at(x, 0.5)));
    expect(await page.textContent("#status")).toContain("Shaded cells touch across a wall.");
    expect(await page.locator(".failed-cells").count()).toBe(1);
    await page.click("#undo");
    expect(await state()).toBe("going");
    await page.keyboard.press("Control+y");
    expect(await state()).toBe("conflict");
    await page.focus("#board");
    for (const key of ["ArrowLeft", "Space"]) await page.keyboard.press(key);
    expect(await state()).toBe("going");
    await page.click("#check");
    expect(await state()).toBe("wrong");
  });

  test("a puzzle is set, and its link reopened", async () => {
    await page.click("#blank");
    await drag([2, 0], [2, 2], [0, 2]);
    await page.click("#tools [value=numbers]");
    await click(3.5, 0.5);
    for (const key of ["1", "2", "Shift+ArrowDown"]) await page.keyboard.press(key);
    await click(0.5, 2.5);
    await page.click("#keypad [value=→]");
    await page.fill("#cols", "4");
    await page.fill("#rows", "3");
    await page.getByText("Resize").click();
    const link = await copied("#copy-link");
    expect(parse(link)).toEqual(parse("pzprv3/kuroclone/3/4/2/0 0 1 1/0 0 1 1/1 1 1 1/. . . 2,12/. . . ./4,- . . ./"));
    await page.goto(address + link.slice(link.indexOf("?")));
    expect(await copied("#copy-link")).toBe(link);
  });

  test("loops are played by dragging, and by clicks on edges", async () => {
    await open("mashu/3/2/30");
    await drag([0.5, 0.5], [2.5, 0.5], [2.5, 1.5], [0.5, 1.5], [0.5, 0.5]);
    expect(await state()).toBe("complete");
    await open("slither/1/1/4");
    for (const point of [
      [0.5, 0],
      [1, 0.5],
      [0.5, 1],
    ])
      await click(...point);
    await click(0, 0.5, { button: "right" });
    expect(await state()).toBe("conflict");
    await click(0, 0.5, { button: "right" });
    expect(await state()).toBe("complete");
  });

  test("a sudoku is played by keys and keypad", async () => {
    await open("sudoku/4/4/h3434122143432g");
    await click(0.5, 0.5);
    await page.keyboard.press("3");
    expect(await state()).toBe("conflict");
    for (const key of ["1", "ArrowRight", "2"]) await page.keyboard.press(key);
    await click(3.5, 3.5);
    await page.click('#keypad [value="1"]');
    expect(await state()).toBe("complete");
  });

  test("a bad paste shows its cause as text, and keeps the board", async () => {
    await click(0.5, 0.5);
    const before = await page.innerHTML("#board");
    await open(EXAMPLE.replace("3,2", "<img/src=x>"));
    expect(await page.textContent("#notice")).toContain('line 12: bad clue "<img/src=x>"');
    expect(await page.innerHTML("#board")).toBe(before);
  });

  test("every sample opens, takes a click, and fits a phone", async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    for (const name of [...Object.keys(PUZZLES), ...Object.keys(MISTAKES)]) {
      await page.selectOption("#samples", name);
      if (name in MISTAKES) expect(await page.getAttribute("#status li >> nth=0", "title")).toBe(name);
      await click(1.1, 1.5);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
    }
  });

  test("a number can be shaded only where the rules allow it", async () => {
    const canShade = await page.evaluate(async () => {
      const load = new Function("path", "return import(path)");
      const [{ Game }, { parse }] = await Promise.all(
        ["./game.js", "./pencilcheck/index.js"].map((path) => load(path)),
      );
      const ids = ["cbanana", "hitori", "kurodoko", "aquapelago"];
      return ids.map((id) =>
        new Game(parse(`${id}/2/1/${id === "hitori" ? "11" : "1g"}`)).canMark("shading", { row: 0, col: 0 }),
      );
    });
    expect(canShade).toEqual([true, true, false, false]);
  });

  test("the pages in docs/embedding.md work", async () => {
    const [script, worker] = [...readText("docs/embedding.md").matchAll(/```html\n([^]*?)```/g)].map(
      ([, html]) => html,
    );
    await page.route("**/embedded", (route) =>
      route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="data:,">${script}${worker}` }),
    );
    await page.goto(`${address}embedded`);
    await page.waitForFunction(() => document.title === "bkUnitNe2");
    expect(await page.locator("#picture .failed-cells").count()).toBe(1);
  });

  test("a Web Worker checks a posted board", async () => {
    const verdict = await page.evaluate(async (text) => {
      const library = await new Function("return import('./pencilcheck/index.js')")();
      const worker = new Worker("check-worker.js", { type: "module" });
      worker.postMessage(library.parse(text));
      return new Promise((done) => (worker.onmessage = ({ data }) => done(data)));
    }, EXAMPLE);
    expect(verdict).toEqual(check(EXAMPLE));
  });
});
