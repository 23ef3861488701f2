import { parse } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { chromiumPath } from "../../bench/chromium.js";
import { PUZZLES } from "../../examples/playground/samples.generated.js";
import { EXAMPLE } from "../support/fixtures.js";
import { usePlayer } from "../support/playground.js";

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const player = usePlayer();
  const query = () => new URL(player.page.url()).search;
  const seen = async () => [await player.page.innerHTML("main"), await player.page.inputValue("#lang"), query()];
  const fields = () => Promise.all(["#source", "#samples", "#cols"].map((id) => player.page.inputValue(id)));

  test("marks, the language and the history outlast a reload, Back and a later visit", async () => {
    const { page } = player;
    await player.open("https://puzz.link/p?nurikabe/3/2/2j2");
    await player.click(1.5, 0.5);
    await page.selectOption("#lang", "ja");
    const before = await seen();
    expect(before.slice(1)).toEqual(["ja", "?nurikabe/3/2/2j2"]);
    await page.reload();
    await player.ready();
    expect(await seen()).toEqual(before);
    await player.pick("mashu");
    expect(query()).toBe(new URL(PUZZLES.mashu).search);
    await player.opening(() => page.goBack());
    expect(await seen()).toEqual(before);
    await page.goto("about:blank");
    await page.goBack();
    await player.ready();
    expect(await seen()).toEqual(before);
    await player.visit();
    expect(await seen()).toEqual(before);
  });

  test("a puzzle that is being set outlasts a reload, also while no link can hold it", async () => {
    await player.page.click("#blank");
    await player.page.click("#tools [value=numbers]");
    await player.press("2", "Shift+ArrowRight");
    expect(parse(query()).planes.numbers.values[0]).toBe(2);
    await player.press("ArrowDown", "Shift+ArrowRight");
    const picture = await player.page.innerHTML("#picture");
    expect(query()).toBe("");
    await player.visit();
    expect([await player.page.innerHTML("#picture"), await player.page.isChecked("#edit")]).toEqual([picture, true]);
  });

  test("each puzzle keeps its marks for its link, and a tab that changes nothing overwrites none", async () => {
    const idle = await player.page.context().newPage();
    await idle.goto(`${player.address}?nurikabe/3/2/2j2`);
    await idle.waitForSelector("body[data-ready]");
    await player.visit("?nurikabe/3/2/2j2");
    await player.drag([1.5, 0.5], [1.5, 1.5]);
    await player.pick("sudoku");
    await idle.click("#check");
    await player.visit("?nurikabe/3/2/2j2");
    expect(await player.state()).toBe("complete");
  });

  test("a second paste opens the second puzzle", async () => {
    await player.paste(EXAMPLE);
    expect(await player.state()).toBe("complete");
    await player.paste("nurikabe/3/2/2j2");
    expect([await player.text("#name"), await player.state()]).toEqual(["Nurikabe", "going"]);
  });

  test("a bad paste shows its cause and place as text, in either language, and keeps the board", async () => {
    await player.click(0.5, 0.5);
    const before = await player.page.innerHTML("#picture");
    await player.paste(EXAMPLE.replace("3,2", "<img/src=x>"));
    expect(await player.text("#notice")).toContain('line 12: bad clue "<img/src=x>"');
    await player.page.selectOption("#lang", "ja");
    expect(await player.text("#notice")).toBe("12行目: 読めない文字や値があります（<img/src=x>）。");
    await player.paste("nurikabee/2/2/j");
    expect(await player.text("#notice")).toContain("「nurikabe」");
    await player.paste("some junk");
    expect(await player.text("#notice")).toMatch(/^1行目: .*見つかりません/);
    expect(await player.page.innerHTML("#picture")).toBe(before);
  });

  test("the notice, the link, the picker and the size follow the board", async () => {
    const { page } = player;
    await page.click("#copy-link");
    await page.getByText("Copied.").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(PUZZLES.kuroclone);
    expect(await fields()).toEqual([PUZZLES.kuroclone, "kuroclone", "6"]);
    await page.fill("#cols", "8");
    await player.press("Enter");
    expect([await player.text("#notice"), ...(await fields())]).toEqual([
      "",
      expect.stringContaining("kuroclone/8/5/"),
      "",
      "8",
    ]);
    await page.click("#undo");
    expect(await fields()).toEqual([PUZZLES.kuroclone, "kuroclone", "6"]);
    await player.paste("nurikabe/3/2/2j2");
    expect(await fields()).toEqual(["https://puzz.link/p?nurikabe/3/2/2j2", "", "3"]);
  });

  test("a link with no clues says so, and one that cannot be read says why", async () => {
    await player.visit("?sudoku/4/4");
    expect(await player.text("#notice")).toContain("no clues");
    await player.visit("?sudoku/4/4/12");
    expect([await player.text("#notice"), query()]).toEqual([expect.stringContaining("cut off"), "?sudoku/4/4/12"]);
  });

  test("a browser that denies storage still plays, and says so", async () => {
    await player.page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") }),
    );
    await player.visit("?nurikabe/3/2/2j2");
    await player.drag([1.5, 0.5], [1.5, 1.5]);
    expect([await player.state(), await player.text("#unsaved")]).toEqual([
      "complete",
      expect.stringContaining("does not keep"),
    ]);
  });
});
