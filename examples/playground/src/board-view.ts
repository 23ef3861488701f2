// Draws the board, with the cursor and one offence.
import type { Offence } from "pencilcheck/core";
import { toSvg } from "pencilcheck/svg";
import { $ } from "./dom.js";
import type { Page } from "./page.js";
import { indentOf, type Point, type Spot } from "./places.js";
import { text } from "./texts.js";

/** In the units of the picture. */
const CELL = 40;
/** In pixels. A board with smaller cells scrolls. */
const [SMALLEST_CELL, LARGEST_CELL] = [26, 64];

const svg = (): SVGSVGElement => $("board").querySelector("svg")!;

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg().getScreenCTM()!.inverse());
  return { x: x / CELL, y: y / CELL };
}

/** Whether a finger needs to move the board to see all of it. */
export function isScrollable(): boolean {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = $("scroller");
  return scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1 || (visualViewport?.scale ?? 1) > 1.05;
}

export const allowScrolling = (): void => void $("board").classList.toggle("scrolls", isScrollable());

export function reveal(selector: ".cursor" | "[class^=failed]"): void {
  const box = svg().querySelector(selector)?.getBoundingClientRect();
  if (!box) return;
  // Unlike a part of a picture, an element of the page scrolls into view with its margin in every browser.
  const { left, top } = $("board").getBoundingClientRect();
  const [x, y, width, height] = [box.left - left, box.top - top, box.width, box.height].map((length) => `${length}px`);
  Object.assign($("spotlight").style, { left: x, top: y, width, height });
  $("spotlight").scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function renderBoard(page: Page, offence: Offence | undefined): void {
  const { game, tool, cursor, anchor } = page;
  // toSvg escapes all text, so its output is safe as markup.
  $("picture").innerHTML = toSvg(page.isSetting ? game.board : game.checker.withAids(game.board), {
    failures: offence && [offence],
  });
  const ring = (name: string, { row, col }: Spot): string => {
    const shift = tool.isOnCorners ? -0.5 : 0;
    const [x, y] = [col + shift + indentOf(game.board, row), row + shift].map((cells) => CELL * cells + 2);
    return `<rect class="${name}" x="${x}" y="${y}" width="36" height="36" rx="${tool.isOnCorners ? 18 : 0}"/>`;
  };
  svg().insertAdjacentHTML("beforeend", ring("cursor", cursor) + (anchor ? ring("anchor", anchor) : ""));

  const { width, height } = svg().viewBox.baseVal;
  const fitted = `min(100%, var(--board-height) * ${width / height})`;
  $("board").style.width = `clamp(${(SMALLEST_CELL * width) / CELL}px, ${fitted}, ${(LARGEST_CELL * width) / CELL}px)`;
  if (!$("keypad").hidden || anchor) $("board").classList.add("keyed");
  $("position").textContent = `${text("position")}: ${cursor.row + 1}, ${cursor.col + 1}`;
  allowScrolling();
}
