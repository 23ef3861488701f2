import * as p from "../../vocabulary.js";
import { values, written } from "./latin.js";
import { text } from "./scrabble.text.js";
import * as s from "./sparse.js";
import { wordBank } from "./word-bank.js";
import { wordRules } from "./word-runs.js";

const chars = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const glyphs: p.Look["glyphs"] = Object.fromEntries(
  [...chars].map((char, i) => [i + 1, [{ shape: "text", text: char }]]),
);
const small = Object.fromEntries([...chars.toLowerCase()].map((char, i) => [char, i + 1]));
const symbols = { ...s.circlesAndCrosses.symbols, ...small, "#": p.Clue.empty };
const entries = s.markedEntries({ ...s.circlesAndCrosses, symbols }, { chars, glyphs, part: "letters" });
const given = p.numberPlane("numbers", { max: chars.length, look: s.lookWith(glyphs) });

const letters = p.either(s.known, p.clues);
const words = wordRules(letters, values);

/** 1 if some clue is the letter that the player wrote in a cell. */
const isGiven: p.Measure = (places, scene) => {
  const clues = scene.plane(given).atCells(scene.get(p.numbered).list());
  const present = clues
    .and(0)
    .plus(1)
    .grouped("max", clues, chars.length + 1, 0);
  return p.exact(present.at(scene.plane(entries).atCells(places.cells()), 0));
};

export const scrabble = p.defineGenre({
  id: "scrabble",
  text,
  layout: [p.flag("g"), p.numbersIn(given), s.withPencil(entries, { suffix: p.CANDIDATES }), wordBank()],
  choices: { entries: p.numbersUpTo(chars.length) },
  aids: [words.showsUsed],
  rules: {
    bankGt: words.noSurplus,
    bankInvalid: words.noStranger,
    nmNotGiven: p.whenFlag("g", p.every(p.except(written(entries), p.clues), isGiven, 0)),
    nmDivide: p.connected(s.occupied),
    bankLt: words.noneLeft,
    xNumberRange: p.numbersWithin({ min: 1, max: chars.length }, given, entries),
    xClueChanged: s.cluesKept(),
    xHiddenWord: p.whenAny(p.cellsWith(given, p.Clue.unknown), words.noneHidden),
    xLettersApart: p.whenAny(s.pending, p.connected(letters)),
  },
});
