// How a plane is drawn, as plain data. Pictures and the text board read nothing else.

/**
 * "fill" is the whole cell, and "triangle" its bottom left half. "cap" is a square that is round to the right or, turned by
 * an odd amount, at one corner. "stroke" and "arrow" run to the right. "text" is the value's label, "digits" each of its
 * digits on its own with 9 as a question mark (in a plane with `labels`, the label of each hexadecimal digit), and "drawing"
 * the one of the board's `drawings` that it names.
 */
export type GlyphShape =
  | "fill"
  | "triangle"
  | "square"
  | "cap"
  | "circle"
  | "star"
  | "stroke"
  | "arrow"
  | "cross"
  | "text"
  | "digits"
  | "drawing";

export type Tone = "ink" | "paper" | "grey" | "shade" | "pale" | "ice" | "light" | "glow" | "note";

export interface Glyph {
  readonly shape: GlyphShape;
  /** By default, the colour of the plane's role. A circle or a star in a light tone gets an outline. */
  readonly tone?: Tone;
  /** Its width, or the height of text, in cells. */
  readonly size?: number;
  /** In eighths of a turn, clockwise. */
  readonly turn?: number;
  /** How far it lies to the right of its place and below it, in cells. */
  readonly at?: readonly [x: number, y: number];
  /** For lines: their thickness in cells. */
  readonly weight?: number;
  readonly dashed?: boolean;
  /** A glyph is given for a vertical edge, and turns by a quarter on a horizontal one, unless it is upright. */
  readonly upright?: boolean;
  /** In place of the value's label. */
  readonly text?: string;
  /** What a text board shows, if not the shape's usual character. On edges: one for vertical ones, then one for horizontal. */
  readonly char?: string;
}

/** Rows that are laid like bricks: every other one is indented by half a cell. */
export interface RowOffsets {
  /** 0 if the first row is, and else 1. */
  readonly indented: 0 | 1;
  /** Whether those rows lack their last cell. */
  readonly short: boolean;
}

export interface Look {
  /** By a value, what draws it, from the bottom up. "*" stands for all others that are not blank. */
  readonly glyphs: Readonly<Record<string, readonly Glyph[]>>;
  /** In place of the grid's lines: a dot at each corner, or just the frame. Or besides them, the cells' diagonals. */
  readonly grid?: "dots" | "frame" | "diagonals";
  /** For a plane on the board: by its value, how the rows lie. */
  readonly rows?: readonly RowOffsets[];
}
