// The look of a plane that has none of its own, and what every reader of looks needs.
import { Clue, blankOf, type Board, type BoardPlane, type Holds, type Plane } from "../board/board.js";
import { PuzzleFormatError, quote } from "../board/errors.js";
import type { Glyph, Look, RowOffsets } from "../board/look.js";

type Glyphs = Look["glyphs"];

const TEXT: Glyph = { shape: "text" };
const DOT: Glyph = { shape: "circle", size: 0.16, char: "+" };
const CIRCLE: Glyph = { shape: "circle", tone: "paper", size: 0.74 };
const BLOCK: Glyph = { shape: "fill", tone: "ink" };
const ALONG: Glyph = { shape: "stroke", turn: 2 };
const CROSS: Glyph = { shape: "cross" };

/** For the values from 1 on. */
const listed = (...glyphs: Glyph[]): Glyphs => Object.fromEntries(glyphs.map((glyph, i) => [i + 1, [glyph]]));

const TURNS = [6, 2, 4, 0];
const DOT_SIDES = [
  [0, -0.37],
  [0, 0.37],
  [-0.37, 0],
  [0.37, 0],
] as const;

const ANYWHERE: Partial<Record<Holds, Glyphs>> = {
  numbers: { "*": [TEXT], [Clue.empty]: [{ shape: "fill", tone: "grey", char: "■" }] },
  letters: { "*": [TEXT] },
  symbols: { "*": [TEXT] },
  "run lengths": { "*": [{ shape: "digits" }] },
  "circled numbers": { "*": [CIRCLE, { ...TEXT, tone: "ink", size: 0.5 }], [Clue.unknown]: [CIRCLE] },
  "room numbers": { "*": [{ ...TEXT, size: 0.44, at: [-0.18, -0.18] }] },
  "block numbers": { "*": [BLOCK, TEXT], [Clue.unknown]: [BLOCK] },
  "shaded numbers": { "*": [BLOCK, TEXT] },
  arrows: listed(...TURNS.map((turn): Glyph => ({ shape: "arrow", turn, upright: true }))),
  fireflies: listed(...DOT_SIDES.map((at, i): Glyph => ({ shape: "circle", size: 0.22, at, char: "↑↓←→"[i] }))),
  pearls: listed(...(["paper", "ink", "grey"] as const).map((tone): Glyph => ({ shape: "circle", tone }))),
  holes: listed(BLOCK),
  "grey cells": listed({ shape: "fill", tone: "grey" }),
  shading: { 1: [{ shape: "fill", tone: "shade" }], 2: [{ shape: "fill", tone: "pale" }, DOT] },
  lights: listed({ shape: "circle", tone: "light", char: "*" }, DOT),
  triangles: listed(DOT, ...[0, 6, 4, 2].map((turn): Glyph => ({ shape: "triangle", tone: "shade", turn }))),
  "pencil marks": listed(...[..."○×=%✓"].map((text): Glyph => ({ ...TEXT, text, size: 0.32, at: [0.3, 0.3] }))),
};

const ON_EDGES: Partial<Record<Holds, Look>> = {
  walls: { glyphs: listed(ALONG) },
  seams: { glyphs: listed({ ...ALONG, dashed: true, weight: 0.05 }), grid: "frame" },
  borders: { glyphs: listed(ALONG, { shape: "stroke", size: 0.3, weight: 0.04, char: "" }, ALONG) },
  lines: { glyphs: listed({ shape: "stroke" }, CROSS, { shape: "stroke" }) },
  fences: { glyphs: listed(ALONG, CROSS, ALONG), grid: "dots" },
};

const undrawable = ({ name }: Plane, cause: string): Error =>
  new PuzzleFormatError("cannot-write", `the plane ${quote(name)} cannot be drawn: ${cause}`);

function lookOf(plane: Plane): Look {
  const { holds, on, look } = plane;
  const own = <T>(table: Partial<Record<Holds, T>>): T | undefined =>
    Object.hasOwn(table, holds) ? table[holds] : undefined;
  const glyphs = own(ANYWHERE);
  const found = look ?? (glyphs ? { glyphs } : on === "edges" ? own(ON_EDGES) : undefined);
  if (typeof found?.glyphs === "object") return found;
  throw undrawable(plane, `it holds ${quote(holds)} on ${quote(on)}, and has no look of its own`);
}

const SHAPES = /^(fill|triangle|square|cap|circle|star|stroke|arrow|cross|text|digits|drawing)$/;
const TONES = /^(ink|paper|grey|shade|pale|ice|light|glow|note)$/;

/** Makes a function that gives the glyphs of a plane's values. */
export function glyphsOf(plane: Plane): (value: number) => readonly Glyph[] {
  const { glyphs } = lookOf(plane);
  for (const { shape, tone = "ink" } of Object.values(glyphs).flat()) {
    if (!SHAPES.test(shape)) throw undrawable(plane, `there is no shape ${quote(shape)}`);
    if (!TONES.test(tone)) throw undrawable(plane, `there is no tone ${quote(tone)}`);
  }
  const [blank, none] = [blankOf(plane), []];
  return (value) => {
    if (value === blank) return none;
    if (!(value >= plane.min && value <= plane.max))
      throw new PuzzleFormatError("bad-board", `the value ${value} of the plane ${quote(plane.name)} is out of range`);
    const found = glyphs[value] ?? glyphs["*"];
    if (found) return found;
    throw undrawable(plane, `its look has no glyph for ${value}`);
  };
}

/** Makes a function that gives the texts of a "text" or "digits" glyph for a value. */
export function labelsOf({ labels }: Plane): (glyph: Glyph, value: number) => string[] {
  const listedLabels = [...(labels ?? "")];
  return ({ shape, text }, value) => {
    if (shape === "digits" && labels)
      return Array.from(value.toString(16), (digit) => listedLabels[parseInt(digit, 16)] ?? digit);
    if (shape === "digits") return [...String(value).replaceAll("9", "?")];
    return [
      text === undefined
        ? (listedLabels[value] ?? (value === Clue.unknown ? "?" : value < 0 ? "" : `${value}`))
        : `${text}`,
    ];
  };
}

/** How the board's rows lie, if they lie like bricks. */
export function rowOffsetsOf({ planes }: Board): RowOffsets | undefined {
  const plane: BoardPlane | undefined = Object.values(planes).find(({ on, look }) => on === "board" && look?.rows);
  return plane?.look!.rows![plane.values[0]];
}

export function gridOf({ planes }: Board): Look["grid"] {
  return Object.values(planes).reduce<Look["grid"]>((found, plane) => found ?? lookOf(plane).grid, undefined);
}
