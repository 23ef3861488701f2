// What the genres share in which a cell may stay without a number. Beside numbers, the player's entries
// are `Clue.empty` in a cell that gets none, and `Clue.unknown` in one whose number is yet to come.
import * as p from "../../vocabulary.js";
import { candidatesBesideGiven, entries, givenToken, values, written } from "./latin.js";

type Glyphs = p.Look["glyphs"];

/** How a genre shows the two marks: in a file, in an answer and in a picture. */
export interface Marks {
  readonly tokens: Readonly<Record<string, number>>;
  readonly symbols: Readonly<Record<string, number>>;
  readonly glyphs: Glyphs;
}

export const circlesAndCrosses: Marks = /* @__PURE__ */ (() => ({
  tokens: { "+": p.Clue.unknown, "-": p.Clue.empty },
  symbols: { "?": p.Clue.unknown, "+": p.Clue.empty },
  glyphs: {
    [p.Clue.unknown]: [{ shape: "circle", tone: "pale", size: 0.56, char: "?" }],
    [p.Clue.empty]: [{ shape: "cross", size: 0.3, char: "+" }],
  },
}))();

export const dots: Marks = /* @__PURE__ */ (() => ({
  tokens: { "+": p.Clue.empty },
  symbols: { "+": p.Clue.empty },
  glyphs: { [p.Clue.empty]: [p.EMPTY_DOT] },
}))();

/** Shows numbers as they are, but for those that have glyphs of their own. */
export const lookWith = (glyphs: Glyphs): p.Look => ({ glyphs: { "*": [{ shape: "text" }], ...glyphs } });

/** What the numbers from 1 on stand for: a character and a glyph for each, and the name of an answer's part. */
export interface Signs {
  readonly chars: string;
  readonly glyphs: Glyphs;
  readonly part: string;
}

/** The player's numbers and marks. An answer may show "#" on `blocks`. */
export function markedEntries(
  { tokens, symbols, glyphs }: Marks,
  signs?: Signs,
  blocks?: p.Plane,
): p.PlaneLayer<p.Code> {
  const { chars = "", part = "numbers" } = signs ?? {};
  const look = lookWith({ ...signs?.glyphs, ...glyphs });
  const plane = p.numberPlane("numbers", { name: "entries", role: "answer", min: p.Clue.empty, look });
  const named = { ...Object.fromEntries([...chars].map((char, i) => [char, i + 1])), ...symbols };
  const { numbers } = { ...p.entries(p.numbers, plane, blocks, named).answer };
  return p.layer(plane, { file: p.choice(".", p.decimal(plane), p.table(plane, tokens)), answer: { [part]: numbers } });
}

/** The same as a grid of its own in a file, which has pencil marks too. */
export function withPencil({ file, answer }: p.PlaneLayer<p.Code>, options?: Parameters<typeof p.tokens>[1]): p.Layer {
  return { file: p.tokens(p.choice(file, p.table(p.pencil, ". + - = % c")), options), answer };
}

/** The same in one grid with the given numbers, inside a frame of clues. */
export function framedWithGiven(
  outside: Parameters<typeof p.framed>[0],
  given: p.Plane,
  { file, answer }: p.PlaneLayer<p.Code>,
): p.Layer {
  const cells = { file: p.choice(givenToken(given), file), url: p.unlessBlank(given, p.numbersIn(given).url), answer };
  return p.framed(outside, cells, { suffix: candidatesBesideGiven });
}

/** The cells that have a number, known or not. */
export const occupiedIn = (source: p.Source): p.Fact<p.Mask> =>
  p.either(written(source), p.cellsWith(source, p.Clue.unknown));

export const occupied = /* @__PURE__ */ occupiedIn(values);
export const markedEmpty = /* @__PURE__ */ (() => p.cellsWith(entries, p.Clue.empty))();

/** The cells whose number is yet to come. On an unfinished board none of them is sure to stay so. */
export const pending = /* @__PURE__ */ p.formula((scene) => {
  const cells = scene.plane(entries).between(p.Clue.unknown, p.Clue.unknown);
  return scene.unfinished ? scene.grid.emptyMask().upTo(cells) : cells;
});

/** The cells whose number is known. On an unfinished board, one that is pending may yet be. */
export const known = /* @__PURE__ */ p.formula((scene) => {
  const cells = scene.get(written(values));
  return scene.unfinished ? cells.upTo(cells.possible.or(scene.get(pending))) : cells;
});

/** A number that the player wrote on a given one is the same. Unlike `entriesKeep`, it lets a mark lie there. */
export const numbersKept = /* @__PURE__ */ (() =>
  p.every(p.both(p.numbered, written(entries)), p.value(entries), p.value(p.numbers)))();

/** Nor is any of some clues marked as empty. */
export const cluesKept = (clues: p.Fact<p.Mask> = p.clues): p.Rule =>
  p.allOf(numbersKept, p.noneOf(clues, markedEmpty));

/** The numbers, with a measure in place of each that is unknown; blank where the measure is still in doubt. */
export function unveiledBy(measure: p.Measure): p.Fact<p.Values> {
  return p.formula((scene) => {
    const shown = scene.get(values);
    const cells = shown.between(p.Clue.unknown, p.Clue.unknown).list();
    const { least, most, applies } = measure(p.placesAt(cells), scene);
    return shown.replaced(shown.column().put(cells, least.equals(most).and(applies).choose(least, p.Clue.none)));
  });
}

/** A number that the player wrote on a question mark is what a measure gives. */
export const guessesAre = (measure: p.Measure): p.Rule =>
  p.every(p.both(p.questionMarks, written(entries)), measure, p.value(entries));

/** The cells with a number of `least` or more. On an unfinished board, a blank cell may yet get one unless it is among `never`. */
export function numberedFrom(source: p.Source, least: number, never: p.Fact<p.Mask>): p.Fact<p.Mask> {
  return p.growingOnlyIn(p.cellsWith(source, least, Infinity), p.not(never));
}
