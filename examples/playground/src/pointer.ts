// Turns the mouse, a pen and fingers into edits.
import { allowScrolling, isScrollable, pointOf } from "./board-view.js";
import { $ } from "./dom.js";
import type { Page } from "./page.js";
import {
  cellAt,
  clamped,
  cornerAt,
  cornersOf,
  edgeAcross,
  edgeAlong,
  indexIn,
  isSame,
  sideOf,
  stepFrom,
  type Point,
  type Spot,
} from "./places.js";

/** In cells. A hand that wobbles less is still clicking. */
const WOBBLE = 0.35;
/** In cells, how far beside the grid a press still counts. */
const RIM = 0.5;
/** On a board that scrolls, a finger draws once it has rested this long. */
const HOLD_MS = 300;

/** From a press to its release: one step of the history, which paints one value. */
class Stroke {
  private node: Spot;
  private value: number | undefined;
  private isDrag = false;

  constructor(
    private readonly page: Page,
    private readonly start: Point,
    private readonly isBackwards: boolean,
  ) {
    this.node = this.nodeAt(start);
  }

  hasLeft({ x, y }: Point): boolean {
    return Math.hypot(x - this.start.x, y - this.start.y) >= WOBBLE;
  }

  move(point: Point): void {
    const { page } = this;
    const { kind, grid } = page.tool;
    const target = this.nodeAt(point);
    if (kind === "type" || isSame(target, this.node) || (!this.isDrag && !this.hasLeft(point))) return;
    if (!this.isDrag && kind === "paint") this.paint(indexIn(grid, this.node));
    if (!this.isDrag && kind === "segments") page.anchor = this.node;
    this.isDrag = true;
    while (!isSame(this.node, target)) {
      const [from, side] = [this.node, sideOf(target.col - this.node.col, target.row - this.node.row)];
      this.node = stepFrom(from, side);
      if (kind === "paint") this.paint(indexIn(grid, this.node));
      else if (kind !== "segments")
        this.paint((kind === "across" ? edgeAcross : edgeAlong)(page.game.board, from, side));
    }
    page.view.cursor = target;
    page.render();
  }

  finish(): void {
    const { page, start } = this;
    const { kind, grid } = page.tool;
    if (!this.isDrag) page.view.cursor = kind === "along" ? cellAt(page.game.board, start) : this.node;
    const { cursor } = page;
    if (kind === "type") return page.render();
    if (kind === "segments") return page.touchCorner(cursor);
    if (!this.isDrag) {
      const side = sideOf(start.x - cursor.col - 0.5, start.y - cursor.row - 0.5);
      this.paint(kind === "paint" ? indexIn(grid, cursor) : edgeAcross(grid, cursor, side));
    }
    page.changed();
  }

  /** What a drag goes from and to. */
  private nodeAt(point: Point): Spot {
    const { tool, game } = this.page;
    if (tool.isOnCorners || tool.kind === "along") return clamped(cornersOf(game.board), cornerAt(point));
    return clamped(game.board, cellAt(game.board, point), +(tool.kind === "across" && !!tool.plane.frame));
  }

  private paint(index: number): void {
    const { tool } = this.page;
    // A place that takes nothing does not decide what the stroke paints, but what lies on it can be erased.
    if (tool.choices(index).length > 0)
      this.value ??= tool.next(index, this.isBackwards, this.isDrag && tool.kind !== "paint");
    tool.put(index, this.value ?? 0);
  }
}

export function listenToPointer(page: Page): void {
  const board = $("board");
  let stroke: Stroke | undefined;
  /** When a finger came down that would scroll if it moved now. */
  let restingSince: number | undefined;
  const isResting = ({ timeStamp }: Event): boolean => restingSince !== undefined && timeStamp - restingSince < HOLD_MS;

  function cancel(): void {
    if (!stroke) return;
    stroke = page.anchor = undefined;
    page.game.revert();
    page.render();
  }

  board.addEventListener("pointerdown", (event) => {
    const { x, y } = pointOf(event);
    const { cols, rows } = page.game.board;
    if (!event.isPrimary || event.button === 1 || Math.min(x, y) < -RIM || x > cols + RIM || y > rows + RIM) return;
    board.setPointerCapture(event.pointerId);
    board.classList.remove("keyed");
    restingSince = event.pointerType !== "mouse" && isScrollable() ? event.timeStamp : undefined;
    stroke = new Stroke(page, { x, y }, event.button === 2);
  });
  // A second finger, wherever it lands, makes a pinch.
  document.addEventListener("pointerdown", ({ isPrimary }) => isPrimary || cancel());
  board.addEventListener("pointermove", (event) => {
    if (!stroke || !event.isPrimary) return;
    if (!isResting(event)) stroke.move(pointOf(event));
    else if (stroke.hasLeft(pointOf(event))) cancel();
  });
  board.addEventListener(
    "touchmove",
    (event) => stroke && !isResting(event) && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  board.addEventListener("pointerup", () => {
    stroke?.finish();
    stroke = undefined;
  });
  board.addEventListener("pointercancel", cancel);
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  visualViewport?.addEventListener("resize", allowScrolling);
}
