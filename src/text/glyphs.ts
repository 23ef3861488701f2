// The characters that show a board's values.
import { Mark, blankOf, isWide, type Plane } from "../board/board.js";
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
  if (shape === "cross") return isOnEdge ? "x" : "×";
  return shape === "star" ? "*" : byTone({ paper: "□" }, "■");
}

/** What a value shows at its place and, on an edge, the wall that it draws along it. */
export interface Spelling {
  readonly text: string;
  readonly wall: string;
  /** Whether it fills its cell with ink, whatever is written on that. */
  readonly isBlack?: boolean;
}

const BLANK: Spelling = { text: "", wall: "" };

/** Makes a function that spells a plane's values. One with a label shows only that, and only a blank shows nothing. */
export function spellerOf(plane: Plane): (value: number, isHorizontal?: boolean) => Spelling {
  const [glyphsAt, labelsAt, isOnEdge] = [glyphsOf(plane), labelsOf(plane), plane.on === "edges"];
  const known = new Map<number, Spelling>();

  function spell(value: number, isHorizontal: boolean): Spelling {
    if (value === blankOf(plane)) return BLANK;
    const glyphs = glyphsAt(value);
    const along = isOnEdge ? glyphs.findLast(isWall) : undefined;
    const labels = glyphs.filter(isLabel).flatMap((glyph) => glyph.char ?? labelsAt(glyph, value));
    const shapes = glyphs
      .filter((glyph) => !isLabel(glyph) && !(isOnEdge && isWall(glyph)))
      .map((glyph) => (glyph.shape === "drawing" ? `@${value}` : charOf(glyph, isOnEdge, isHorizontal)));
    const wall = along ? charOf(along, true, isHorizontal) : "";
    const isRuledOut =
      plane.role === "answer" &&
      !isWide(plane) &&
      (plane.holds === "borders" ? value >= Mark.ruledOut : value === Mark.ruledOut);
    const unseen = isRuledOut ? "+x"[+isOnEdge] : wall ? "" : `${value}`;
    const isBlack = glyphs.some(({ shape, tone }) => shape === "fill" && tone === "ink");
    return { isBlack, text: printable(labels.join() || shapes.join("") || unseen), wall: printable(wall) };
  }

  return (value, isHorizontal = false) => {
    const key = 2 * value + +isHorizontal;
    return known.get(key) ?? known.set(key, spell(value, isHorizontal)).get(key)!;
  };
}
