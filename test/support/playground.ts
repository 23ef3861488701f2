// Drives the playground as a player does.
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { chromiumPath, launchChromium } from "../../bench/chromium.js";
import { servePlayground } from "../../examples/playground/serve.js";

if (!chromiumPath)
  console.warn("The browser tests are skipped: Chromium is neither on the PATH nor named by $CHROMIUM.");

export const PHONE = { width: 390, height: 720 };
export const LAPTOP = { width: 1366, height: 657 };

class Player {
  async start(browser, options, query = "") {
    await this.page?.context().close();
    this.page = await (await browser.newContext(options)).newPage();
    this.page.setDefaultTimeout(15_000);
    this.page.on("pageerror", (error) => this.errors.push(error.message));
    this.page.on("console", (entry) => entry.type() === "error" && this.errors.push(entry.text()));
    await this.visit(query);
  }

  async visit(query = "") {
    await this.page.goto(this.address + query);
    await this.ready();
  }

  ready() {
    return this.page.waitForSelector("body[data-ready]");
  }

  /** Gives the place on the screen of a point in cells. */
  async mapping() {
    const [scale, left, top] = await this.page.evaluate(() => {
      const { a, e, f } = document.querySelector("#board svg").getScreenCTM();
      return [40 * a, e, f];
    });
    return (x, y) => [left + scale * x, top + scale * y];
  }

  async at(x, y) {
    await this.page.evaluate(() => scrollTo(0, 0));
    return (await this.mapping())(x, y);
  }

  async click(x, y, options) {
    await this.page.mouse.click(...(await this.at(x, y)), options);
  }

  async drag(first, ...points) {
    const { mouse } = this.page;
    await mouse.move(...(await this.at(...first)));
    await mouse.down();
    for (const point of points) await mouse.move(...(await this.at(...point)), { steps: 5 });
    await mouse.up();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until an action has opened a puzzle, or has failed to. */
  async opening(action) {
    await this.page.evaluate(() => void (document.querySelector("#board svg").dataset.old = ""));
    await action();
    await this.page.waitForSelector("#board svg:not([data-old])");
  }

  async open(text) {
    await this.page.fill("#source", text);
    await this.opening(() => this.page.click("#load"));
  }

  pick(sample) {
    return this.opening(() => this.page.selectOption("#samples", sample));
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.click("#source");
    await this.opening(() => this.press("ControlOrMeta+v"));
  }

  state() {
    return this.page.getAttribute("#status", "data-state");
  }

  text(selector) {
    return this.page.textContent(selector);
  }

  /** What a button puts in the box. */
  async copied(button) {
    await this.page.click(button);
    return this.page.inputValue("#source");
  }

  /** Whether an element is in the window, and not under the verdict unless it is part of that. */
  sees(selector) {
    return this.page.evaluate((wanted) => {
      const [element, verdict] = [wanted, "#verdict"].map((one) => document.querySelector(one));
      const { left, top, right, bottom, height } = element.getBoundingClientRect();
      const clip = (element.closest("#scroller") ?? document.documentElement).getBoundingClientRect();
      const floor = verdict.contains(element)
        ? innerHeight
        : Math.min(verdict.getBoundingClientRect().top, clip.bottom);
      return (
        height > 0 &&
        left >= Math.max(clip.left, 0) &&
        right <= Math.min(clip.right, innerWidth) &&
        top >= Math.max(clip.top, 0) &&
        bottom <= floor
      );
    }, selector);
  }
}

const CHROMIUM = { hasTouch: true, locale: "en-GB", permissions: ["clipboard-read", "clipboard-write"] };

/** For a group of tests: a player at a fresh page, on which any error fails the test. */
export function usePlayer(launch = launchChromium, options = CHROMIUM) {
  const player = new Player();
  let server, browser;
  player.restart = (more, query) => player.start(browser, { ...options, ...more }, query);
  beforeAll(async () => {
    [server, browser] = await Promise.all([servePlayground(0), launch()]);
    player.address = `http://127.0.0.1:${server.address().port}/`;
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });
  beforeEach(() => {
    player.errors = [];
    return player.restart();
  });
  afterEach(() => expect(player.errors).toEqual([]));
  return player;
}
