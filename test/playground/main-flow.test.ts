import { parse } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { chromiumPath, launchChromium } from "../../bench/chromium.js";
import { firefoxPath, launchFirefox } from "../support/firefox.js";
import { EXAMPLE } from "../support/fixtures.js";
import { usePlayer } from "../support/playground.js";

for (const [name, path, launch] of [
  ["Chromium", chromiumPath, launchChromium],
  ["Firefox", firefoxPath, launchFirefox],
]) {
  describe.skipIf(!path)(`in ${name}`, () => {
    const player = usePlayer(launch, { locale: "en-GB" });

    test("puzzles are opened, solved, undone, checked and kept", async () => {
      for (const [cell, mark] of parse(EXAMPLE).planes.shading.values.entries()) {
        if (!mark) continue;
        expect(await player.state()).toBe("going");
        await player.click((cell % 6) + 0.5, Math.floor(cell / 6) + 0.5);
      }
      expect(await player.state()).toBe("complete");
      expect(parse(await player.copied("#copy-file"))).toEqual(parse(EXAMPLE));

      await player.open("https://puzz.link/p?masyu/3/2/30");
      await player.drag([0.5, 0.5], [2.5, 0.5], [2.5, 1.5], [0.5, 1.5], [0.5, 0.5]);
      await player.page.selectOption("#lang", "ja");
      await player.page.reload();
      await player.ready();
      expect(await player.text("#status")).toContain("✓ 正解");
      await player.page.click("#undo");
      await player.page.click("#check");
      expect(await player.state()).toBe("wrong");

      await player.open("sudoku/4/4/h3434122143432g");
      await player.click(0.5, 0.5);
      await player.press("1", "ArrowRight", "2");
      await player.click(3.5, 3.5);
      await player.page.click('#keypad [value="1"]');
      expect(await player.state()).toBe("complete");
    });
  });
}
