// Numbers, letters and symbols, from keys and from buttons.
import { Clue, type BoardPlane } from "pencilcheck/core";
import { toSvg } from "pencilcheck/svg";
import { $, fill, make } from "./dom.js";
import type { Page } from "./page.js";
import { blankOf } from "./places.js";
import { lang, text } from "./texts.js";

/** More numbers than this are typed digit by digit. */
const MOST_BUTTONS = 16;
/** A digit goes on from the last one within this time. */
const TYPING_MS = 900;

let lastDigit = { index: -1, time: 0 };

function labelOf({ look, labels }: BoardPlane, value: number): string {
  const glyph = look?.glyphs[value]?.find(({ text, char }) => text ?? char);
  return (
    glyph?.text ??
    glyph?.char ??
    labels?.[value] ??
    (value === Clue.unknown ? "?" : value === Clue.empty ? "+" : `${value}`)
  );
}

export function write(page: Page, value: number): void {
  lastDigit = { index: -1, time: 0 };
  page.tool.put(page.cursorIndex, value);
  page.changed();
}

/** Returns whether the character means anything to the tool. */
export function type(page: Page, char: string): boolean {
  const { tool, cursorIndex: index } = page;
  const [{ plane }, choices, time] = [tool, tool.choices(index), performance.now()];
  const isDigit = /\d/.test(char) && !(plane.labels && blankOf(plane) < 0);
  const goesOn = lastDigit.index === index && time - lastDigit.time < TYPING_MS && plane.values[index] > 0;
  const named = (label: string): number | undefined => choices.find((value) => labelOf(plane, value) === label);
  const meant = isDigit
    ? [goesOn ? 10 * plane.values[index] + +char : NaN, +char]
    : [named(char), named(char.toUpperCase())];
  const value = meant.find((candidate) => choices.includes(candidate!));
  if (value !== undefined) write(page, value);
  if (value !== undefined && isDigit) lastDigit = { index, time };
  return value !== undefined;
}

function buttonFor(page: Page, value: number): HTMLButtonElement {
  const { plane } = page.tool;
  const label = labelOf(plane, value);
  const button = make("button", { value: `${value}`, onclick: () => write(page, value) }, label);
  if (blankOf(plane) < 0 && value !== Clue.empty && !plane.look?.glyphs[value]) return button;
  // A frame would hide the sides that a symbol draws.
  const look = plane.look && { ...plane.look, grid: "dots" as const };
  const values = Int32Array.of(value);
  const picture = toSvg(
    { genre: "", cols: 1, rows: 1, flags: [], planes: { only: { ...plane, on: "cells", look, values } } },
    { title: label },
  );
  return Object.assign(button, { innerHTML: picture });
}

export function renderKeypad(page: Page): void {
  const { tool, game } = page;
  $("keypad").hidden = tool.kind !== "type" && !(tool.kind === "paint" && tool.plane.max > 3);
  if ($("keypad").hidden) return;
  const choices = tool.choices(page.cursorIndex);
  const hasDigits =
    !tool.plane.labels && !tool.plane.look?.glyphs[1] && choices.filter((value) => value >= 0).length > MOST_BUTTONS;
  const listed = choices.filter((value) => !hasDigits || value < 0);
  fill($("keypad"), [game.board.genre, tool.name, hasDigits, listed, lang()], () => [
    ...[...(hasDigits ? "1234567890" : "")].map((digit) =>
      make("button", { name: digit, onclick: () => type(page, digit) }, digit),
    ),
    ...listed.map((value) => buttonFor(page, value)),
    make(
      "button",
      { name: "erase", ariaLabel: text("erase"), onclick: () => write(page, blankOf(page.tool.plane)) },
      "⌫",
    ),
  ]);
}
