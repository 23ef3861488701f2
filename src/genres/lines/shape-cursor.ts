// The mouse and the keys, for notes of shapes.
import * as p from "../../vocabulary.js";
import { onlyDragged } from "./dragged-lines.js";
import { DASH, NONE, noteAt, setNote } from "./shape-notes.js";

const ARROWS: Partial<Record<string, readonly number[]>> = { up: [0, -2], down: [0, 2], left: [-2, 0], right: [2, 0] };

/** Unlike that of numbers, this cursor is always in a quarter. */
const slotOf = ({ cursor }: p.Hand): number => Math.max(cursor.slot, 0);

function click(hand: p.Hand): void {
  const { cursor, scene } = hand;
  const cell = hand.cellAtEnd(false);
  if (cell < 0) return;
  const [x, y] = hand.end(false);
  const slot = 2 * (Math.floor(y) % 2) + (Math.floor(x) % 2);
  const isBlock = scene.plane(p.holes).at(cell) > 0;
  if (cursor.isShown && cell === hand.cellAt(cursor.x, cursor.y) && slot === slotOf(hand)) {
    const present = noteAt(scene, cell, slot);
    const before = present === NONE ? 4 : Math.min(Math.max(present - 1, NONE), 4);
    const after = present < 4 ? Math.max(present + 1, 0) : NONE;
    if (!isBlock) setNote(scene, cell, slot, hand.isRight ? before : after);
  } else Object.assign(cursor, { x: hand.snap(x), y: hand.snap(y), slot: isBlock ? cursor.slot : slot, isShown: true });
}

function key(hand: p.Hand, name: string): void {
  const { cursor, scene } = hand;
  const [dx, dy] = ARROWS[name] ?? [0, 0];
  if (hand.cellAt(cursor.x + dx, cursor.y + dy) >= 0) [cursor.x, cursor.y] = [cursor.x + dx, cursor.y + dy];
  const cell = hand.cellAt(cursor.x, cursor.y);
  if (cell < 0 || scene.plane(p.holes).at(cell)) return;
  if (name === "shift") cursor.slot = (slotOf(hand) + 1) % 4;
  else if (name === "-") setNote(scene, cell, slotOf(hand), DASH);
  else if (name === "BS" || name === " ") setNote(scene, cell, slotOf(hand), NONE);
  else if (/^[olitx]$/.test(name)) setNote(scene, cell, slotOf(hand), "olitx".indexOf(name));
  // As in pzprjs, a key of two digits passes by its first.
  else if (/^([0-3]\d?|4)$/.test(name)) setNote(scene, cell, slotOf(hand), +name);
}

/** Gestures for lines, where a stroke that draws nothing moves the cursor, or counts through the note under it. */
export function notingShapes(ticks: p.Gestures, lines: p.Gestures): p.Gestures {
  const drags = onlyDragged(lines);
  function stroke(hand: p.Hand): void {
    const [x, y] = hand.end(true);
    const { cols, rows } = hand.scene;
    const isOnMargin = (along: number, length: number, away: number): boolean =>
      along >= 0 && along < 2 * length && away < 0 && away >= -8;
    if (isOnMargin(x, cols, y) || isOnMargin(y, rows, x)) hand.cursor.isShown = false;
    ticks.stroke(hand);
    if (hand.isSpent) return;
    drags.stroke(hand);
    if (!hand.isSpent) click(hand);
  }
  return { ...lines, stroke, key };
}
