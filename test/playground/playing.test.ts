import { check, parse } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { chromiumPath } from "../../bench/chromium.js";
import { EXAMPLE, readText } from "../support/fixtures.js";
import { LAPTOP, PHONE, usePlayer } from "../support/playground.js";

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const player = usePlayer();
  const board = async () => parse(await player.copied("#copy-file"));
  const valuesOf = async (plane) => [...(await board()).planes[plane].values];
  const keypad = () => player.page.locator("#keypad button").allTextContents();

  test("a conflict is caused by touch, and mended by undo and by the keyboard", async () => {
    for (const x of [2.5, 3.5]) await player.page.touchscreen.tap(...(await player.at(x, 0.5)));
    expect(await player.text("#status")).toContain("Shaded cells touch across a wall.");
    await player.page.click("#undo");
    expect(await player.state()).toBe("going");
    await player.press("Control+y");
    expect(await player.state()).toBe("conflict");
    await player.press("ArrowLeft", "Space");
    expect(await player.state()).toBe("going");
    await player.page.click("#check");
    expect(await player.state()).toBe("wrong");
  });

  test("a puzzle is set, and its link reopened", async () => {
    const { page } = player;
    await page.click("#blank");
    await page.click("#tools [value=walls]");
    await player.drag([2, 0], [2, 2], [0, 2]);
    await page.click("#tools [value=numbers]");
    await player.click(3.5, 0.5);
    await player.press("1", "2", "Shift+ArrowDown");
    await player.click(0.5, 2.5);
    await player.press("?", "Shift+ArrowRight");
    await page.fill("#cols", "4");
    await page.fill("#rows", "3");
    await page.getByText("Resize").click();
    const link = await player.copied("#copy-link");
    expect(parse(link)).toEqual(parse("pzprv3/kuroclone/3/4/2/0 0 1 1/0 0 1 1/1 1 1 1/. . . 2,12/. . . ./4,- . . ./"));
    await player.restart({}, new URL(link).search);
    expect(await player.copied("#copy-link")).toBe(link);
  });

  test("loops are played by dragging, and by clicks on edges", async () => {
    await player.open("mashu/3/2/30");
    await player.drag([0.5, 0.5], [2.5, 0.5], [2.5, 1.5], [0.5, 1.5], [0.5, 0.5]);
    expect(await player.state()).toBe("complete");
    await player.open("slither/1/1/4");
    await player.drag([0, 0], [1, 0], [1, 1], [0, 1]);
    await player.click(0, 0.5, { button: "right" });
    expect(await player.state()).toBe("conflict");
    await player.click(0, 0.5, { button: "right" });
    expect(await player.state()).toBe("complete");
  });

  test("a second drag doubles a bridge, and segments are dragged or keyed", async () => {
    await player.open("hashi/3/1/2g2");
    for (let i = 0; i < 2; i++) await player.drag([0.5, 0.5], [2.5, 0.5]);
    expect(await player.state()).toBe("complete");
    await player.open("kouchoku/1/1/...0");
    await player.drag([0, 0], [1, 0]);
    await player.drag([1, 0], [0, 1]);
    await player.press("Space", "ArrowUp", "Space");
    expect(await player.state()).toBe("complete");
  });

  test("a number can be shaded only where the rules allow it", async () => {
    await player.visit("?hitori/3/3/11223132.");
    await player.click(0.5, 0.5);
    expect((await valuesOf("shading"))[0]).toBe(1);
    await player.open("nurikabe/3/1/g1g");
    await player.drag([0.5, 0.5], [2.5, 0.5]);
    expect(await player.state()).toBe("conflict");
    expect(await valuesOf("shading")).toEqual([1, 0, 1]);
  });

  test("a check shows mistakes first, one offence at a time, with its numbers", async () => {
    const { page } = player;
    await player.open("fillomino/4/2/k3h");
    await player.press("1", "ArrowRight", "1");
    await page.click("#check");
    expect(await player.text("#status")).toContain("Expected 1, found 2.");
    expect(await player.text("#findings h3")).toBe("Mistakes");
    await player.open("nurikabe/5/1/1i3");
    await player.drag([1.5, 0.5], [2.5, 0.5]);
    await player.drag([1.5, 0.5], [2.5, 0.5]);
    await player.click(3.5, 0.5);
    await page.click("#check");
    const hatched = async () => [
      await player.text("#place"),
      await player.text("#status span"),
      (await page.getAttribute(".failed-cells path", "d")).match(/M/g).length,
    ];
    expect(await hatched()).toEqual(["1/2", expect.stringContaining("Expected 1, found 3."), 3]);
    await page.click("#next");
    expect(await hatched()).toEqual(["2/2", expect.stringContaining("Expected 3, found 1."), 1]);
    await player.pick("cbShade");
    expect(await page.getAttribute("#findings button >> nth=0", "title")).toBe("cbShade");
    await page.click("#findings button >> nth=-1");
    expect(await page.getAttribute("#status span", "title")).toBe(
      await page.getAttribute("#findings button >> nth=-1", "title"),
    );
  });

  test("undo stops at the start, and an edit that changes nothing is no step", async () => {
    await player.open("nurikabe/3/2/2j2");
    for (const x of [1.5, 0.5, 2.5]) await player.click(x, 0.5);
    await player.press("ArrowDown", "Delete", "Control+z", "Control+z");
    expect([await player.page.isDisabled("#undo"), await valuesOf("shading")]).toEqual([true, [0, 0, 0, 0, 0, 0]]);
    await player.page.click("#clear");
    await player.press("Control+z");
    expect([await player.text("#name"), await player.page.isDisabled("#undo")]).toEqual(["Nurikabe", true]);
  });

  test("a digit goes on from the last only at once, and reaches the cell after a click on a button", async () => {
    await player.page.clock.install();
    await player.open("fillomino/7/7/zzg3n");
    await player.page.clock.pauseAt(Date.now() + 60_000);
    await player.press("3");
    await player.page.clock.runFor(2000);
    await player.press("4", "ArrowRight", "3", "4", "ArrowRight", "7", "8", "ArrowRight");
    await player.page.locator("#check").dispatchEvent("click");
    await player.page.focus("#check");
    await player.press("5");
    await player.page.clock.resume();
    expect((await valuesOf("entries")).slice(0, 4)).toEqual([4, 34, 8, 5]);
  });

  test("the keypad offers only valid numbers", async () => {
    await player.open("sudoku/4/4/h3434122143432g");
    expect(await keypad()).toEqual(["1", "2", "3", "4", "⌫"]);
    await player.press("1", "5", "0", "ArrowRight", "2", "ArrowRight");
    expect(await keypad()).toEqual(["⌫"]);
    await player.click(3.5, 3.5);
    await player.page.click('#keypad [value="1"]');
    expect(await player.state()).toBe("complete");
  });

  test("a light shows the cells that it lights", async () => {
    await player.open("akari/3/1/h.");
    const before = await player.page.innerHTML("#picture");
    await player.click(0.5, 0.5);
    expect([before, await player.page.innerHTML("#picture")].map((picture) => picture.includes("#fff6c9"))).toEqual([
      false,
      true,
    ]);
  });

  test.each([PHONE, LAPTOP])("at %j the verdict, an error and the cursor are in view", async (viewport) => {
    await player.restart({ viewport }, "?nurikabe/3/2/2j2");
    await player.drag([1.5, 0.5], [1.5, 1.5]);
    expect([await player.state(), await player.sees("#status")]).toEqual(["complete", true]);
    await player.paste("junk");
    expect([await player.sees("#notice"), await player.sees("#status")]).toEqual([true, false]);
    await player.open("nurikabe/60/30");
    for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]) {
      await player.press(...Array(/Left|Right/.test(key) ? 59 : 29).fill(key));
      expect(await player.sees(".cursor"), key).toBe(true);
    }
  });

  test("the pages in docs/embedding.md work", async () => {
    const { page, address } = player;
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
    const verdict = await player.page.evaluate(async (text) => {
      const library = await new Function("return import('./pencilcheck/index.js')")();
      const worker = new Worker("check-worker.js", { type: "module" });
      worker.postMessage(library.parse(text));
      return new Promise((done) => (worker.onmessage = ({ data }) => done(data)));
    }, EXAMPLE);
    expect(verdict).toEqual(check(EXAMPLE));
  });
});
