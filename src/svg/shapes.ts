// The outline of each shape of glyph, as path data.
import type { Glyph, GlyphShape } from "../board/look.js";
import { units } from "./markup.js";

/** Gives a point of a glyph, relative to its middle and before it is turned, as "x y" in the picture. */
type Pen = (x: number, y: number) => string;

const USUAL_SIZES: Partial<Record<GlyphShape, number>> = {
  fill: 1,
  triangle: 1,
  stroke: 1,
  circle: 0.64,
  arrow: 0.64,
  cross: 0.18,
};

export const sizeOf = ({ shape, size }: Glyph): number => size ?? USUAL_SIZES[shape] ?? 0.8;

export const isLine = ({ shape }: Glyph): boolean =>
  shape === "stroke" || shape === "arrow" || shape === "cross" || shape === "drawing";

function drawingPath(to: Pen, size: number, drawing: string): string {
  const [width, points = ""] = drawing.split(":");
  const cols = +width;
  const rows = points.length / cols;
  const step = size / Math.max(cols - 1, rows - 1, 2);
  const at = (x: number, y: number): string => to(step * (x - (cols - 1) / 2), step * (y - (rows - 1) / 2));
  return Array.from(points, (digit, i) => {
    const [x, y] = [i % cols, Math.floor(i / cols)];
    return (+digit & 1 ? `M${at(x, y)} ${at(x + 1, y)}` : "") + (+digit & 2 ? `M${at(x, y)} ${at(x, y + 1)}` : "");
  }).join("");
}

/** In the path itself, as ImageMagick joins the pieces of a path that has a dash pattern. */
function dashes(to: Pen, size: number): string {
  const dash = (middle: number): string => `M${to(size * (middle - 0.04), 0)} ${to(size * (middle + 0.04), 0)}`;
  return [-0.375, -0.125, 0.125, 0.375].map(dash).join("");
}

function outline(shape: GlyphShape, to: Pen, r: number, isCorner: boolean): string {
  const arc = (): string => `A${units(r)} ${units(r)} 0 0 1 `;
  const head = Math.min(0.18, 0.45 * r + 0.02);
  const tip = (i: number, radius = i & 1 ? 0.42 * r : r): string =>
    to(radius * Math.sin((i * Math.PI) / 5), -radius * Math.cos((i * Math.PI) / 5));
  switch (shape) {
    case "triangle":
      return `M${to(-r, -r)} ${to(-r, r)} ${to(r, r)}z`;
    case "cap":
      return `M${to(-r, r)} ${to(-r, -r)} ${isCorner ? `${to(r, -r)} ${to(r, 0)}` : to(0, -r)}${arc()}${to(0, r)}z`;
    case "circle":
      return `M${to(-r, 0)}${arc()}${to(r, 0)}${arc()}${to(-r, 0)}z`;
    case "star":
      return `M${Array.from({ length: 10 }, (_, i) => tip(i)).join(" ")}z`;
    case "stroke":
      return `M${to(-r, 0)} ${to(r, 0)}`;
    case "arrow":
      return `M${to(-r, 0)} ${to(r, 0)}M${to(r - head, -head)} ${to(r, 0)} ${to(r - head, head)}`;
    case "cross":
      return `M${to(-r, -r)} ${to(r, r)}M${to(-r, r)} ${to(r, -r)}`;
    default:
      return `M${to(-r, -r)} ${to(r, -r)} ${to(r, r)} ${to(-r, r)}z`;
  }
}

/** A glyph about x and y. `drawing` is the one that it names, if it is of that shape. */
export function pathOf(glyph: Glyph, x: number, y: number, moreTurn: number, drawing = ""): string {
  const turn = +(glyph.turn ?? 0) + moreTurn;
  const isCorner = glyph.shape === "cap" && (turn & 1) === 1;
  const angle = ((turn - +isCorner) * Math.PI) / 4;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const to: Pen = (dx, dy) => `${units(x + dx * cos - dy * sin)} ${units(y + dx * sin + dy * cos)}`;
  if (glyph.shape === "stroke" && glyph.dashed) return dashes(to, sizeOf(glyph));
  return glyph.shape === "drawing"
    ? drawingPath(to, sizeOf(glyph), drawing)
    : outline(glyph.shape, to, sizeOf(glyph) / 2, isCorner);
}
