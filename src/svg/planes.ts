// Draws a plane from its look.
import type { BoardPlane } from "../board/board.js";
import type { Glyph, Tone } from "../board/look.js";
import { glyphsOf, labelsOf } from "../looks/usual.js";
import { ANSWER, CELL, INK, NOTE, PAPER, circle, element, forEachIndex, stroke, text } from "./markup.js";
import { isLine, pathOf, sizeOf } from "./shapes.js";
import { BUSY, CLUE_TEXT, DARK, LEVEL_ARROW, UPRIGHT_ARROW, isText, type Sheet } from "./sheet.js";

const COLOURS: Record<Tone, string> = {
  ink: INK,
  paper: PAPER,
  grey: "#ccc",
  shade: "#5d6f66",
  pale: "#e2f3e7",
  ice: "#c4e2f7",
  light: "#ffd84d",
  glow: "#fff6c9",
  note: NOTE,
};

/** From the bottom up. The grid and the marks of failures come between them. */
export type Level = "ground" | "lines" | "cells" | "points";

function levelOf(glyph: Glyph, { on }: BoardPlane): Level {
  if (glyph.shape === "fill" || glyph.shape === "triangle") return "ground";
  if (on === "edges" && glyph.shape !== "arrow" && isLine(glyph)) return "lines";
  return on === "edges" || on === "corners" ? "points" : "cells";
}

/** A glyph makes room for the others in its cell. Undefined if it gives way. */
function amongOthers(glyph: Glyph, { role }: BoardPlane, traits: number): Glyph | undefined {
  const { shape, at, turn = 0 } = glyph;
  if (at) return glyph;
  if (traits & CLUE_TEXT && role === "answer") {
    if (isText(glyph)) return { ...glyph, at: [0.3, 0.3], size: 0.32 };
    if (shape === "circle" && sizeOf(glyph) < 0.2) return undefined;
  }
  if (traits & CLUE_TEXT && shape === "arrow") return { ...glyph, at: turn & 2 ? [0.3, 0] : [0, -0.28], size: 0.56 };
  if (shape !== "text" || !(traits & (LEVEL_ARROW | UPRIGHT_ARROW))) return glyph;
  return { ...glyph, at: traits & UPRIGHT_ARROW ? [-0.1, 0] : [0, 0.12], size: 0.55 };
}

export class PlanePainter {
  readonly glyphsFor: (value: number) => readonly Glyph[];
  private readonly labelsFor: ReturnType<typeof labelsOf>;

  constructor(
    private readonly sheet: Sheet,
    private readonly plane: BoardPlane,
  ) {
    this.glyphsFor = glyphsOf(plane);
    this.labelsFor = labelsOf(plane);
  }

  /** All that share a glyph and a background are one path. */
  draw(level: Level): string {
    const { values } = this.plane;
    const groups = new Map<readonly Glyph[], number[]>();
    values.forEach((value, index) => {
      const glyphs = this.glyphsFor(value);
      if (!glyphs.some((glyph) => levelOf(glyph, this.plane) === level)) return;
      (groups.get(glyphs) ?? groups.set(glyphs, []).get(glyphs)!).push(index);
    });
    let markup = "";
    for (const [glyphs, indices] of groups) {
      for (const glyph of glyphs.filter((one) => levelOf(one, this.plane) === level)) {
        for (const dark of level === "ground" ? [undefined] : [0, DARK]) {
          const isOwn = (index: number): boolean => dark === undefined || (this.traitsAt(index) & DARK) === dark;
          const parts = forEachIndex(indices.length, (i) => (isOwn(indices[i]) ? this.partOf(glyph, indices[i]) : ""));
          markup += isText(glyph) ? parts : this.wrap(glyph, parts, !!dark);
        }
      }
    }
    return markup;
  }

  /** Elements for text, and path data for all else. */
  partOf(given: Glyph, index: number): string {
    const { sheet, plane } = this;
    const [traits, value] = [this.traitsAt(index), plane.values[index]];
    const glyph = amongOthers(given, plane, traits);
    if (!glyph) return "";
    const [middleX, middleY, isHorizontal] = sheet.middleOf(plane, index);
    const isTurned = isHorizontal && !glyph.upright;
    const [dx, dy] = glyph.at ?? [0, 0];
    const [x, y] = isTurned ? [middleX - dy, middleY + +dx] : [middleX + +dx, middleY + +dy];
    if (!isText(glyph))
      return pathOf(glyph, x, y, 2 * +isTurned, glyph.shape === "drawing" ? `${sheet.board.drawings?.[value]}` : "");

    const [labels, colour] = [this.labelsFor(glyph, value), this.colourOf(glyph, !!(traits & DARK))];
    const size = glyph.size ?? (labels.length > 1 ? 0.42 : plane.on === "edges" ? 0.4 : 0.6);
    const radius = labels.length > 1 ? 0.25 : 0;
    const start = (labels.length === 2 ? -0.75 : -0.5) * Math.PI;
    // Keeps dark text legible where a line or hatching runs under it.
    const isBacked =
      !(traits & DARK) &&
      (traits & BUSY || plane.on === "edges" || plane.on === "corners") &&
      this.glyphsFor(value).length === 1;
    return forEachIndex(labels.length, (i) => {
      const angle = start + (2 * Math.PI * i) / labels.length;
      const [left, top] = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      const backing = isBacked && labels[i].trim() ? circle(left, top, 0.5 * size, PAPER) : "";
      return backing + text(left, top, labels[i], colour, size, size < 0.6 ? 1.25 * size : 0.86);
    });
  }

  private traitsAt(index: number): number {
    return this.plane.on === "cells" ? this.sheet.traits[index] : 0;
  }

  private colourOf({ tone }: Glyph, isOnDark: boolean): string {
    const { role } = this.plane;
    if (tone) return COLOURS[tone];
    return role === "note" ? NOTE : isOnDark ? PAPER : role === "answer" ? ANSWER : INK;
  }

  private wrap(glyph: Glyph, d: string, isOnDark: boolean): string {
    const { shape, tone, weight } = glyph;
    const colour = this.colourOf(glyph, isOnDark);
    if (isLine(glyph)) {
      const usual = shape === "cross" ? 1.5 : shape !== "stroke" ? 2.2 : this.plane.role === "answer" ? 4.5 : 3.2;
      return stroke(d, colour, weight ? weight * CELL : usual);
    }
    const isLight = tone !== undefined && tone !== "ink" && tone !== "shade";
    const hasOutline = levelOf(glyph, this.plane) !== "ground" && (isLight || (isOnDark && tone !== undefined));
    const outline = hasOutline && { stroke: isOnDark ? PAPER : INK, "stroke-width": 1.5 };
    return d && element("path", { d, fill: colour, ...outline });
  }
}
