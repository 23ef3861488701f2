// Firefox as Mozilla ships it. Playwright drives only a build of its own, so Puppeteer stands in, under the same names.
import { launch } from "puppeteer-core";
import { firstOnPath } from "../../bench/chromium.js";

export const firefoxPath = process.env.FIREFOX ?? firstOnPath("firefox-esr", "firefox");
if (!firefoxPath) console.warn("The test in Firefox is skipped: it is neither on the PATH nor named by $FIREFOX.");

function asInPlaywright(page, context) {
  return Object.assign(page, {
    context: () => context,
    click: (selector) => page.locator(selector).click(),
    fill: (selector, text) => page.locator(selector).fill(text),
    selectOption: (selector, value) => page.select(selector, value),
    textContent: (selector) => page.$eval(selector, (element) => element.textContent),
    inputValue: (selector) => page.$eval(selector, (element) => element.value),
    getAttribute: (selector, name) => page.$eval(selector, (element, key) => element.getAttribute(key), name),
  });
}

export async function launchFirefox() {
  const browser = await launch({
    browser: "firefox",
    executablePath: firefoxPath,
    defaultViewport: { width: 1280, height: 1000 },
  });
  async function newContext() {
    const context = await browser.createBrowserContext();
    return { newPage: async () => asInPlaywright(await context.newPage(), context) };
  }
  return { newContext, close: () => browser.close() };
}
