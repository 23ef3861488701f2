// Arrows in cells, given and drawn. Each is a number: its `Direction`.
import * as p from "../../vocabulary.js";
import { lookWith } from "./sparse.js";

type Glyphs = p.Look["glyphs"];

const ARROW_GLYPHS: Glyphs = {
  1: [{ shape: "arrow", turn: 6, char: "↑" }],
  2: [{ shape: "arrow", turn: 2, char: "↓" }],
  3: [{ shape: "arrow", turn: 4, char: "←" }],
  4: [{ shape: "arrow", turn: 0, char: "→" }],
};

const LETTERS = { U: 1, D: 2, L: 3, R: 4 };
const PICTURES = { "^": 1, v: 2, "<": 3, ">": 4, "↑": 1, "↓": 2, "←": 3, "→": 4 };

/** Given arrows, among any other clues that have glyphs. */
export const givenArrows = (glyphs: Glyphs = {}, max = 4): p.Plane =>
  p.numberPlane("numbers", { max, look: lookWith({ ...ARROW_GLYPHS, ...glyphs }) });

/** The clues of a genre whose URL has "1" to "4" for the directions, and runs of blanks from "5" on. */
export function sparseDirections(plane: p.Plane): p.Layer {
  const direction = p.alphabet(plane, "1234", 1);
  return {
    file: p.choice(".", direction, p.table(plane, "-", p.Clue.unknown)),
    url: p.runs(p.choice(direction, p.table(plane, ".", p.Clue.unknown)), { skip: "5" }),
  };
}

export interface ArrowOptions {
  /** The file's token for a cell that is marked as empty, if a cell may stay so. */
  readonly empty?: string;
  /** The highest of the given numbers, where those are directions too. Only then does an answer take digits. */
  readonly highestGiven?: number;
  /** What stands for the directions, if not arrows. */
  readonly signs?: { readonly part: string; readonly symbols: Record<string, number>; readonly glyphs: Glyphs };
}

/** The player's arrows. */
export function drawnArrows({ empty, highestGiven, signs }: ArrowOptions): p.PlaneLayer<p.Code> {
  const look = lookWith({ ...(signs?.glyphs ?? ARROW_GLYPHS), [p.Clue.empty]: [p.EMPTY_DOT] });
  const [min, max] = [empty ? p.Clue.empty : p.Clue.none, highestGiven ?? 4];
  const plane = p.numberPlane("numbers", { name: "entries", role: "answer", min, max, look });
  const file = p.choice(".", p.alphabet(plane, "1234", 1), p.table(plane, empty ? { [empty]: p.Clue.empty } : {}));
  const marks: Record<string, number> = empty ? { "+": p.Clue.empty } : {};
  const form = highestGiven
    ? p.entries(p.numbers, plane, undefined, { ...marks, ...(signs?.symbols ?? { ...LETTERS, ...PICTURES }) }).answer!
        .numbers
    : p.symbols(plane, file, { ...marks, ...PICTURES, ...LETTERS }).answer!.entries;
  return p.layer(plane, { file, answer: { [signs?.part ?? "arrows"]: form } });
}

/** The cells with an arrow. On an unfinished board a blank cell may yet get one, unless it has a clue. */
export function arrowsIn(source: p.Source): p.Fact<p.Mask> {
  return p.growingOnlyIn(p.cellsWith(source, p.Direction.up, p.Direction.right), p.not(p.clues));
}
