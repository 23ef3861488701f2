import type * as p from "../../vocabulary.js";

const rounded = (value: number): number => Math.round(1000 * value) / 1000 + 0;

/** The outline of a regular polygon, which a text board shows as `char`. Unturned, it stands on a side. */
export function polygon(sides: number, radius: number, char: string, { turn = 0, lower = 0 } = {}): p.Glyph[] {
  const [length, distance] = [2 * radius * Math.sin(Math.PI / sides), radius * Math.cos(Math.PI / sides)];
  return Array.from({ length: sides }, (_, side) => {
    const eighths = turn + (8 * side) / sides;
    const angle = (eighths * Math.PI) / 4;
    return {
      shape: "stroke",
      size: rounded(length),
      weight: 0.04,
      turn: rounded(eighths % 4),
      at: [rounded(-distance * Math.sin(angle)), rounded(lower + distance * Math.cos(angle))],
      char: side === 0 ? char : "",
    };
  });
}
