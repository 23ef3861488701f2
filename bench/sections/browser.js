import { toFile } from "pencilcheck";
import { servePlayground } from "../../examples/playground/serve.js";
import { chromiumPath, launchChromium } from "../chromium.js";
import { confirm, figure, median, printTable, times } from "../measure.js";
import { createRandom, range } from "../random.js";
import { generatedKuroclone } from "../workloads.js";

/** Runs in the page. Half of each board's cells are decided, and each edit opens or decides one more. */
async function timeInPage(texts) {
  const { check, conflicts, getCell, parse, setCell } = await import("./pencilcheck/index.js");
  let state = 1;
  const random = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const solved = texts.map((text) => parse(text));
  const halfFilled = solved.map((board) => {
    const copy = structuredClone(board);
    const { values } = copy.planes.shading;
    values.set(values.map((mark) => (random(2) ? mark || 2 : 0)));
    return copy;
  });
  const time = (work) => {
    const started = performance.now();
    let calls = 0;
    for (; performance.now() - started < 100; calls++) if (!work(calls % texts.length)) return NaN;
    return (1000 * (performance.now() - started)) / calls;
  };
  const edit = (i) => {
    const [row, col] = [random(100), random(100)];
    setCell(halfFilled[i], "shading", row, col, random(2) ? getCell(solved[i], "shading", row, col) || 2 : 0);
    return conflicts(halfFilled[i]).length === 0;
  };
  return Array.from({ length: 18 }, () => [time((i) => check(solved[i]).complete), time(edit)]).slice(3);
}

if (chromiumPath) {
  const random = createRandom(1);
  const [server, browser] = await Promise.all([servePlayground(0), launchChromium()]);
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const rounds = await page.evaluate(
    timeInPage,
    range(20).map(() => toFile(generatedKuroclone(100, random))),
  );
  confirm(rounds.flat().every(Number.isFinite));
  const [solved, edited] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
  printTable(
    `Chromium ${browser.version().split(".")[0]}, 100×100 Kuroclone (µs)`,
    ["`check`, solved", "An edit and `conflicts`, half filled", "Ratio", "Share of a 60 Hz frame"],
    [[figure(solved), figure(edited), times(edited / solved), `${figure(edited / 166.7)}%`]],
  );
  await browser.close();
  server.close();
} else {
  console.log("\nChromium is neither on the PATH nor named by $CHROMIUM, so the browser is left out.");
}
