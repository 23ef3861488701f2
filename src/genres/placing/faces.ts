// The letters N, K and O, and faces. The player may draw a face in a given O, and a mouth in a given face.
import * as p from "../../vocabulary.js";
import { lookWith, markedEntries } from "./sparse.js";

export const [N, K, O, MOUTHLESS, SMILE, FROWN] = [1, 2, 3, 4, 5, 6];

const letter = (text: string): p.Glyph[] => [{ shape: "text", text }];
const feature = (x: number, y: number, turn: number, size: number): p.Glyph => ({
  shape: "stroke",
  at: [x, y],
  turn,
  size,
  weight: 0.05,
  char: "",
});
const face = (char: string, ...mouth: p.Glyph[]): p.Glyph[] => [
  { shape: "circle", tone: "paper", size: 0.8, char },
  feature(-0.12, -0.12, 2, 0.08),
  feature(0.12, -0.12, 2, 0.08),
  ...mouth,
];
/** Its corners lie above its middle for 1, and below for -1. */
const mouth = (up: number): p.Glyph[] => [
  feature(0, 0.16 + 0.05 * up, 0, 0.16),
  ...[-1, 1].map((side) => feature(0.13 * side, 0.16, -side * up, 0.14)),
];
const glyphs = {
  [N]: letter("N"),
  [K]: letter("K"),
  [O]: letter("O"),
  [MOUTHLESS]: face("◌"),
  [SMILE]: face("☺", ...mouth(1)),
  [FROWN]: face("☹", ...mouth(-1)),
};

export const given = p.numberPlane("numbers", { min: p.Clue.none, max: FROWN, look: lookWith(glyphs) });
export const entries = markedEntries(
  {
    tokens: { "-3": p.Clue.empty },
    symbols: { "+": p.Clue.empty, S: SMILE, F: FROWN },
    glyphs: { [p.Clue.empty]: [p.EMPTY_DOT] },
  },
  { chars: "NKO◌☺☹", glyphs, part: "symbols" },
);

export const choices: p.Choices = (scene, cell) => {
  const clue = scene.plane(given).at(cell);
  return clue === p.Clue.none
    ? [N, K, O, SMILE, FROWN, p.Clue.empty]
    : clue === O || clue === MOUTHLESS
      ? [SMILE, FROWN]
      : [];
};

/** What the player drew hides a clue. */
const shown = p.formula((scene) => scene.plane(entries).over(scene.plane(given)));
export const occupied = p.cellsWith(shown, N, Infinity);
export const sureFaces = p.soFar(p.cellsWith(shown, MOUTHLESS, Infinity));

const unchanged = (clue: number): p.Fact<p.Mask> => p.except(p.cellsWith(given, clue), p.soFar(p.filled(entries)));
const groups = p.regionsOf(p.soFar(occupied));
/** The Os that come after an N or before a K. */
const inWords = p.formula((scene) => {
  const [n, k, o] = [N, K, O].map((letter) => scene.get(shown).between(letter, letter));
  return o.and(n.beside(-1, 0).or(n.beside(0, -1)).or(k.beside(1, 0)).or(k.beside(0, 1)));
});
/** A group needs an O for its word, and has room for one face only. */
const mayChange = p.either(
  unchanged(MOUTHLESS),
  p.except(
    unchanged(O),
    p.either(
      p.meeting(groups, sureFaces),
      p.both(inWords, p.soFar(p.cellsOf(p.where(p.where(groups, p.size, 3), p.count(inWords), 1)))),
    ),
  ),
);

/** The same as `shown`, but on an unfinished board blank where a clue may yet be drawn in. */
export const settled = p.formula((scene) => {
  const values = scene.get(shown);
  if (!scene.unfinished) return values;
  const open = scene.get(mayChange).list();
  return values.replaced(values.column().put(open, open.or(p.Clue.none))).over(scene.plane(entries));
});

/** The clues that the player has turned into what they cannot become. */
export const defaced = p.formula((scene) => {
  const [clues, drawn] = [scene.plane(given), scene.plane(entries)];
  const completed = clues.between(O, MOUTHLESS).and(drawn.between(MOUTHLESS, FROWN));
  return clues.filled().and(drawn.filled()).without(clues.equalTo(drawn)).without(completed);
});
