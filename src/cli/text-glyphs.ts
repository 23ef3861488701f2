// The characters that show a board's values.
import type { Board, BoardPlane, Plane } from "../board/board.js";
import { printable } from "../board/errors.js";
import type { Glyph } from "../board/look.js";
import { glyphsOf, labelsOf } from "../looks/usual.js";

const isLabel = ({ shape }: Glyph): boolean => shape === "text" || shape === "digits";

/** A stroke along an edge. */
const isWall = ({ shape, turn = 0 }: Glyph): boolean => shape === "stroke" && turn % 4 === 2;

function charOf(glyph: Glyph, isOnEdge: boolean, isHorizontal: boolean): string {
  const { shape, tone, char, dashed } = glyph;
  if (char !== undefined)
    return isOnEdge && isHorizontal ? ([...char][1] ?? char) : isOnEdge ? ([...char][0] ?? "") : char;
  const turn = ((glyph.turn ?? 0) + (isHorizontal && !glyph.upright ? 2 : 0)) & 7;
  const byTone = (chars: Partial<Record<string, string>>, usual: string): string => chars[tone ?? ""] ?? usual;
  if (shape === "stroke" && isOnEdge) return (isWall(glyph) ? (dashed ? ":·" : "|-") : "═║")[+isHorizontal];
  if (shape === "stroke") return "-\\|/"[turn & 3];
  if (shape === "arrow") return "→↘↓↙←↖↑↗"[turn];
  if (shape === "cap") return "►◤▼◥◄◢▲◣"[turn];
  if (shape === "triangle") return "◣◤◥◢"[turn >> 1];
  if (shape === "fill") return byTone({ shade: "#", grey: "░", ice: "░", light: "░", pale: "", paper: "" }, "■");
  if (shape === "circle") return byTone({ paper: "○", grey: "◌" }, "●");
  if (shape === "cross") return isOnEdge ? "" : "×";
  return shape === "star" ? "*" : byTone({ paper: "□" }, "■");
}

/** A number written on a clue must not run into it. */
function joinTexts(before: string, text: string): string {
  return before && /^\w/.test(text) ? `${before}/${text}` : before + text;
}

/** The planes of one kind of place, without the notes. */
export class Texts {
  readonly planes: BoardPlane[];
  private readonly readers: { glyphs: ReturnType<typeof glyphsOf>; labels: ReturnType<typeof labelsOf> }[];

  constructor(board: Board, on: Plane["on"]) {
    this.planes = Object.values(board.planes).filter((plane) => plane.on === on && plane.role !== "note");
    this.readers = this.planes.map((plane) => ({ glyphs: glyphsOf(plane), labels: labelsOf(plane) }));
  }

  /** What a place shows, apart from its walls. A value with a label shows only that. */
  at(index: number, isHorizontal = false): string {
    const texts = this.planes.map(({ values, on }, i) => {
      const value = values[index];
      const glyphs = this.readers[i].glyphs(value).filter((glyph) => on !== "edges" || !isWall(glyph));
      const labels = glyphs.filter(isLabel).flatMap((glyph) => glyph.char ?? this.readers[i].labels(glyph, value));
      const shapes = glyphs.filter((glyph) => !isLabel(glyph));
      return (
        labels.join() ||
        shapes
          .map((glyph) => (glyph.shape === "drawing" ? `@${value}` : charOf(glyph, on === "edges", isHorizontal)))
          .join("")
      );
    });
    return printable(texts.filter(Boolean).reduce(joinTexts, ""));
  }

  /** The character of the last wall along an edge, if there is one. */
  wallAt(edge: number, isHorizontal: boolean): string | undefined {
    const wall = this.planes.flatMap(({ values }, i) => this.readers[i].glyphs(values[edge])).findLast(isWall);
    return wall && printable(charOf(wall, true, isHorizontal));
  }
}
