import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { chromiumPath } from "../../bench/chromium.js";
import { PHONE, usePlayer } from "../support/playground.js";

describe.skipIf(!chromiumPath)("on a phone", () => {
  const player = usePlayer();
  const [WIDE, SMALL] = ["?mashu/40/8", "?mashu/3/2/30"];
  const onPhone = (query) => player.restart({ viewport: PHONE, isMobile: true }, query);
  const isMarked = () => player.page.isEnabled("#undo");
  const scrolled = () => player.page.evaluate(() => document.getElementById("scroller").scrollLeft);

  /** Each finger goes straight through its points, in cells. The fingers land one after another. */
  async function touch(fingers, holdMs = 0) {
    const [session, at] = [await player.page.context().newCDPSession(player.page), await player.mapping()];
    const send = (type, points) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((point, id) => ({ id, x: at(...point)[0], y: at(...point)[1] })),
      });
    for (let count = 1; count <= fingers.length; count++)
      await send(
        "touchStart",
        fingers.slice(0, count).map(([first]) => first),
      );
    await sleep(holdMs);
    for (let step = 1; step <= 8 * (fingers[0].length - 1); step++) {
      const [leg, part] = [Math.ceil(step / 8), ((step - 1) % 8) + 1];
      await send(
        "touchMove",
        fingers.map((path) => path[leg].map((to, i) => path[leg - 1][i] + ((to - path[leg - 1][i]) * part) / 8)),
      );
    }
    await send("touchEnd", []);
  }

  test("a swipe scrolls a wide board, and marks nothing", async () => {
    await onPhone(WIDE);
    await touch([
      [
        [10.5, 2.5],
        [2.5, 2.5],
      ],
    ]);
    await expect.poll(scrolled).toBeGreaterThan(50);
    expect(await isMarked()).toBe(false);
  });

  test.each([
    [
      WIDE,
      [
        [5, 3.5],
        [1, 3.5],
      ],
      [
        [7, 3.5],
        [12, 3.5],
      ],
    ],
    [
      SMALL,
      [
        [1.1, 0.5],
        [0.1, 0.5],
      ],
      [
        [1.9, 0.5],
        [2.9, 0.5],
      ],
    ],
  ])("a pinch zooms %s, and marks nothing", async (query, ...fingers) => {
    await onPhone(query);
    const before = await player.page.innerHTML("#picture");
    await touch(fingers);
    await expect.poll(() => player.page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.3);
    expect([await isMarked(), await player.page.innerHTML("#picture")]).toEqual([false, before]);
  });

  test("a finger draws at once on a board that fits, and on a wide one after a hold", async () => {
    const loop = [
      [0.5, 0.5],
      [2.5, 0.5],
      [2.5, 1.5],
      [0.5, 1.5],
      [0.5, 0.5],
    ];
    await onPhone(SMALL);
    await touch([loop]);
    await expect.poll(() => player.state()).toBe("complete");
    await onPhone(WIDE);
    await touch([loop.map(([x, y]) => [9 - x, y + 1])], 400);
    await expect.poll(() => player.state()).toBe("complete");
    expect(await scrolled()).toBe(0);
  });
});
