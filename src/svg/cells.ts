// How each kind of plane draws a cell.
import { Clue, Mark, blankOf, type Board, type BoardPlane, type Holds } from "../board/board.js";
import { PuzzleFormatError } from "../board/errors.js";
import { labelOf } from "../board/labels.js";
import { ANSWER, INK, NOTE, PAPER, circle, element, forEachIndex, rect, stroke, text, through } from "./markup.js";

interface Cell {
  /** Its centre. */
  x: number;
  y: number;
  value: number;
  plane: BoardPlane;
  label: string;
  /** Its value in the plane that holds something else, or 0 if there is no such plane. */
  also(holds: Holds): number;
  /** Whether it has a number or a question mark. */
  hasNumber: boolean;
}

/** Backgrounds lie under the grid and lines; foregrounds over them. */
type Layer = "background" | "foreground";
type Painter = Partial<Record<Layer, (cell: Cell) => string>>;

const SHADE = "#5d6f66";
/** For each `Direction`, a step's x and y. */
const STEPS = [
  [0, 0],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

const fill = ({ x, y }: Cell, colour: string): string => rect(x - 0.5, y - 0.5, 1, 1, { fill: colour });
const dot = ({ x, y }: Cell): string => circle(x, y, 0.08, ANSWER);
const isDark = (cell: Cell): boolean => cell.also("shading") === Mark.drawn;

function inkOf(cell: Cell): string {
  return isDark(cell) ? PAPER : cell.plane.role === "answer" ? ANSWER : INK;
}

function label(cell: Cell, colour = inkOf(cell), size = 0.6, room?: number): string {
  return text(cell.x, cell.y, cell.label, colour, size, room);
}

/** A number makes room for its arrow: beside an upright one, below a level one. */
function number(cell: Cell): string {
  const arrow = cell.also("arrows");
  if (cell.plane.role === "answer" && cell.hasNumber)
    return label({ ...cell, x: cell.x + 0.3, y: cell.y + 0.3 }, undefined, 0.32, 0.36);
  if (arrow === 0) return label(cell);
  return arrow <= 2
    ? label({ ...cell, x: cell.x - 0.1 }, undefined, 0.55, 0.62)
    : label({ ...cell, y: cell.y + 0.12 }, undefined, 0.55);
}

function arrow(cell: Cell): string {
  const [dx, dy] = STEPS[cell.value];
  const x = cell.x + (cell.hasNumber ? 0.3 * Math.abs(dy) : 0);
  const y = cell.y - (cell.hasNumber ? 0.28 * Math.abs(dx) : 0);
  const [reach, head] = cell.hasNumber ? [0.28, 0.1] : [0.32, 0.18];
  const [tipX, tipY] = [x + reach * dx, y + reach * dy];
  const barbs = through(
    tipX - head * (dx + dy),
    tipY - head * (dy + dx),
    tipX,
    tipY,
    tipX - head * (dx - dy),
    tipY - head * (dy - dx),
  );
  return stroke(through(x - reach * dx, y - reach * dy, tipX, tipY) + barbs, inkOf(cell), cell.hasNumber ? 1.8 : 3);
}

function runLengths(cell: Cell): string {
  const lengths = cell.label.split(" ");
  const radius = lengths.length > 1 ? 0.25 : 0;
  const start = lengths.length === 2 ? -0.75 * Math.PI : -0.5 * Math.PI;
  const place = (length: string, i: number): string => {
    const angle = start + (2 * Math.PI * i) / lengths.length;
    return text(
      cell.x + radius * Math.cos(angle),
      cell.y + radius * Math.sin(angle),
      length,
      inkOf(cell),
      radius ? 0.42 : 0.6,
    );
  };
  return lengths.map(place).join("");
}

function triangle(cell: Cell): string {
  if (cell.value === 1) return dot(cell);
  const [dx, dy] = [
    [-0.5, 0.5],
    [0.5, 0.5],
    [0.5, -0.5],
    [-0.5, -0.5],
  ][cell.value - 2];
  const d = through(cell.x + dx, cell.y + dy, cell.x - dx, cell.y + dy, cell.x + dx, cell.y - dy);
  return element("path", { d: `${d}z`, fill: SHADE });
}

const CELL_PAINTERS: Partial<Record<Holds, Painter>> = {
  numbers: { background: (cell) => (cell.value === Clue.empty ? fill(cell, "#ccc") : ""), foreground: number },
  letters: { foreground: number },
  symbols: { foreground: (cell) => label(cell) },
  "run lengths": { foreground: runLengths },
  "circled numbers": { foreground: (cell) => circle(cell.x, cell.y, 0.37, PAPER, INK) + label(cell, INK, 0.5, 0.62) },
  "room numbers": {
    foreground: (cell) => label({ ...cell, x: cell.x - 0.18, y: cell.y - 0.18 }, undefined, 0.44, 0.56),
  },
  "block numbers": { background: (cell) => fill(cell, INK), foreground: (cell) => label(cell, PAPER) },
  "shaded numbers": { background: (cell) => fill(cell, INK), foreground: (cell) => label(cell, PAPER) },
  arrows: { foreground: arrow },
  fireflies: {
    foreground: ({ x, y, value }) => circle(x + 0.37 * STEPS[value][0], y + 0.37 * STEPS[value][1], 0.11, INK),
  },
  pearls: {
    foreground: (cell) =>
      circle(cell.x, cell.y, 0.32, [PAPER, INK, "#bbb"][cell.value - 1], isDark(cell) ? PAPER : INK),
  },
  holes: { background: (cell) => fill(cell, INK) },
  "grey cells": { background: (cell) => fill(cell, "#cfcfcf") },
  shading: {
    background: (cell) =>
      cell.value === Mark.drawn ? fill(cell, SHADE) : fill(cell, "#e2f3e7") + (cell.hasNumber ? "" : dot(cell)),
  },
  lights: {
    foreground: (cell) => (cell.value === Mark.drawn ? circle(cell.x, cell.y, 0.33, "#ffd84d", ANSWER) : dot(cell)),
  },
  triangles: { background: triangle },
  "pencil marks": { foreground: ({ x, y, value }) => text(x + 0.3, y + 0.3, "○×=%✓"[value - 1] ?? "", NOTE, 0.32) },
};

/** `labelOf` for one plane, whose list of labels is split only once. */
function labeller(plane: BoardPlane): (value: number) => string {
  if (!plane.labels || plane.holds === "run lengths") return (value) => labelOf(plane, value);
  const [labels, unlabelled] = [[...plane.labels], { ...plane, labels: undefined }];
  return (value) => labels[value] ?? labelOf(unlabelled, value);
}

export function drawCells({ cols, planes: byName }: Board, layer: Layer): string {
  const planes = Object.values(byName).filter(({ on }) => on === "cells");
  const clues = planes.find(({ role, min }) => role === "clue" && min < 0);
  const firstThatHolds = new Map([...planes].reverse().map((plane) => [plane.holds, plane]));
  return forEachIndex(planes.length, (planeIndex) => {
    const plane = planes[planeIndex];
    const paint = CELL_PAINTERS[plane.holds]?.[layer];
    if (!paint) return "";
    const labelFor = labeller(plane);
    return forEachIndex(plane.values.length, (index) => {
      const value = plane.values[index];
      if (value === blankOf(plane)) return "";
      return paint({
        x: (index % cols) + 0.5,
        y: Math.floor(index / cols) + 0.5,
        value,
        plane,
        label: labelFor(value),
        also: (holds) => firstThatHolds.get(holds)?.values[index] ?? 0,
        hasNumber: clues !== undefined && clues.values[index] !== blankOf(clues),
      });
    });
  });
}

/** About how long a plane's markup is, from one sample of each small value and each count of digits. Checks the values. */
export function measureCells({ cols, rows }: Board, plane: BoardPlane): number {
  const painter = CELL_PAINTERS[plane.holds];
  if (!painter) return 0;
  const labelFor = labeller(plane);
  const samples = new Map<number, number>();
  let total = 0;
  for (let index = 0; index < plane.values.length; index++) {
    const value = plane.values[index];
    if (value === blankOf(plane)) continue;
    if (!(value >= plane.min && value <= plane.max)) {
      throw new PuzzleFormatError("bad-board", `cell ${index} of a plane that holds ${plane.holds} is out of range`);
    }
    const kind = value < 10 ? value : 10 + String(value).length;
    let length = samples.get(kind);
    if (length === undefined) {
      const cell = { x: cols, y: rows, value, plane, label: labelFor(value), also: () => 0, hasNumber: false };
      length = (painter.background?.(cell).length ?? 0) + (painter.foreground?.(cell).length ?? 0);
      samples.set(kind, length);
    }
    total += length;
  }
  return total;
}

/** Pencilled candidates go in the corners of their cell. */
export function drawCandidates({ cols, candidates = {} }: Board): string {
  const cells = Object.keys(candidates).map(Number);
  return forEachIndex(cells.length, (index) => {
    const cell = cells[index];
    const list = candidates[cell] ?? [];
    const [x, y] = [(cell % cols) + 0.25, Math.floor(cell / cols) + 0.25];
    return forEachIndex(list.length, (i) =>
      list[i] < 0 ? "" : text(x + 0.5 * (i % 2), y + 0.5 * (i >> 1), String(list[i]), NOTE, 0.3, 0.45),
    );
  });
}
