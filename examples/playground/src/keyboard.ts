// Keys go to the board from anywhere but a field that needs them.
import { Direction, type Side } from "pencilcheck/core";
import { reveal } from "./board-view.js";
import { $ } from "./dom.js";
import { type, write } from "./keypad.js";
import type { Page } from "./page.js";
import { blankOf, edgeAcross, stepFrom } from "./places.js";

const ARROWS: Partial<Record<string, Side>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

function moveCursor(page: Page, side: Side): void {
  page.view.cursor = stepFrom(page.cursor, side);
  page.render();
}

/** Marks that side of the cell or, among clues, points the cell's arrow there. */
function markSide(page: Page, side: Side): void {
  const { tool, game, cursor } = page;
  if (tool.kind === "across" || tool.kind === "along") {
    const edge = edgeAcross(game.board, cursor, side);
    tool.put(edge, tool.next(edge, false));
    if (tool.kind === "across") page.view.cursor = stepFrom(cursor, side);
  } else if (page.isSetting && !tool.isOnCorners) {
    const arrows = Object.values(game.board.planes).find(
      ({ holds, role, on }) => holds === "arrows" && role === "clue" && on === "cells",
    );
    arrows?.values.fill(Direction[side], page.cursorIndex, page.cursorIndex + 1);
  }
  page.changed();
}

/** Returns whether the key has done anything. */
function press(page: Page, { key, shiftKey }: KeyboardEvent): boolean {
  const { tool } = page;
  const [side, isConfirm, isOnPoints] = [
    ARROWS[key],
    key === " " || key === "Enter",
    tool.kind === "paint" || tool.kind === "type",
  ];
  if (side) (shiftKey ? markSide : moveCursor)(page, side);
  else if (isConfirm && tool.kind === "segments") page.touchCorner(page.cursor);
  else if (!isOnPoints) return false;
  else if (isConfirm) write(page, tool.next(page.cursorIndex, shiftKey));
  else if (key === "Backspace" || key === "Delete") write(page, blankOf(tool.plane));
  else return key.length === 1 && type(page, key);
  return true;
}

function isWantedBy(target: Element, key: string): boolean {
  if (target.matches("select")) return !/^\d$/.test(key);
  return target.matches("button, input") && (key === " " || key === "Enter");
}

export function listenToKeys(page: Page): void {
  document.addEventListener("keydown", (event) => {
    const [target, { key }] = [event.target as Element, event];
    if (target.matches("textarea, input:not([type=checkbox])") || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (!/^[yz]$/i.test(key)) return;
      $(key.toLowerCase() === "y" || event.shiftKey ? "redo" : "undo").click();
    } else {
      if (isWantedBy(target, key) || !press(page, event)) return;
      $("board").classList.add("keyed");
      reveal(".cursor");
    }
    event.preventDefault();
  });
  // After a click, Space is meant for the board. A key that presses a button leaves the focus on it.
  document.addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && (target as Element).closest("button:not(#sharing *), [type=checkbox]"))
      $("board").focus({ preventScroll: true });
  });
}
