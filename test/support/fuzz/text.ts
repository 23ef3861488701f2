// Changes to any text: by its words, its lines, its numbers and its characters.
import { otherNumber, pick } from "./chance.js";

const SIGNS = [..."\n\r\t /-+#.,:;=_?!@$%*&|\\()[]{}<>\"'`0123456789afgzAZ"];
const ODDITIES = [
  ..."\0\x1b\x7f\x9b\xa0é\u0301\u200b\u2028\u202e\u3000…１アあ■⬜○→┌─\ufe0f\ufeff😀",
  ...["\ud800", "\udc00", "...", "%2", "%25", "%2F", "%0A", "%ff", "1e3", "0x1", "1.5", "-0", "007", "NaN", "null"],
  ...["9".repeat(25), "9".repeat(400), "__proto__", "constructor", "length", "```", "<answer>", "info:{", "pzprv3\n"],
];

export const noise = (random) => pick(random, random(3) ? SIGNS : ODDITIES);

const spliced = (text, at, length, added = "") => text.slice(0, at) + added + text.slice(at + length);

/** Replaces the first match from a random place on, or else the very first. `pattern` is global. */
function replaceOne(random, text, pattern, replace) {
  pattern.lastIndex = random(text.length);
  const match = pattern.exec(text) ?? pattern.exec(text);
  return match ? spliced(text, match.index, match[0].length, replace(match[0])) : text;
}

const LONG_RUN = 40_000;

const WORD = /(?<![^\s/;])[^\s/;]+/g;
const LINE = /^.*\n/gm;

function wordOf(random, text) {
  let word = "";
  replaceOne(random, text, WORD, (found) => (word = found));
  return word;
}

/** Each takes a text and another of its kind to borrow from. These keep the count of words. */
export const WORD_CHANGES = [
  (random, text) => replaceOne(random, text, WORD, () => wordOf(random, text)),
  (random, text, donor) => replaceOne(random, text, WORD, () => wordOf(random, donor)),
  (random, text) => replaceOne(random, text, WORD, () => otherNumber(random)),
  (random, text) => replaceOne(random, text, WORD, (word) => word + pick(random, ["", ","]) + wordOf(random, text)),
  (random, text) => replaceOne(random, text, /\d+/g, (digits) => otherNumber(random, +digits)),
  (random, text) => text.replaceAll(wordOf(random, text) || " ", () => wordOf(random, text).slice(0, 9)),
];

export const LINE_CHANGES = [
  (random, text) => replaceOne(random, text, LINE, (line) => line.repeat(pick(random, [0, 0, 2, 2, 3, 40]))),
  (random, text) => replaceOne(random, text, /^.*\n.*\n/gm, (two) => two.replace(/(.*\n)(.*\n)/, "$2$1")),
  (random, text) => replaceOne(random, text, /\n[^]*/g, () => "\n"),
];

/** A long run shows a pattern that backtracks, or any other work that grows with the square of a length. */
function withRun(random, text) {
  const at = random(text.length + 1);
  const piece = (random(2) && text.substr(at, 1 + random(4))) || noise(random);
  return spliced(text, at, 0, piece.repeat(random(12) ? 3 : LONG_RUN / piece.length));
}

export const CHARACTER_CHANGES = [
  (random, text) => spliced(text, random(text.length), 1, text.charAt(random(text.length))),
  (random, text) => spliced(text, random(text.length + 1), random(2), noise(random)),
  (random, text) => spliced(text, random(text.length), 1 + random(4)),
  (random, text, donor) => spliced(text, random(text.length), random(9), donor.substr(random(donor.length), random(9))),
  (random, text, donor) => text.slice(0, random(text.length)) + (random(2) ? "" : donor.slice(random(donor.length))),
  withRun,
];

const CHANGES = [...WORD_CHANGES, ...LINE_CHANGES, ...CHARACTER_CHANGES];

export const changedText = (random, text, donor = text) => pick(random, CHANGES)(random, text, donor);
