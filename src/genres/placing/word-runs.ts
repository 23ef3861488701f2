// Matches the runs of letters, across and down, against the bank's words.
import * as p from "../../vocabulary.js";
import { wordsIn } from "./word-bank.js";

/** A word as it is looked up. A number is far quicker to make and to find than a text. */
type Key = number | string;

/** Each letter is a digit of a number, of which so many fit a small integer. */
const BASE = 32;
const MOST_DIGITS = 6;
/** The digit of anything but a letter from A to Z. */
const NO_LETTER = 31;

const extended = (key: Key, length: number, digit: number): Key =>
  length < MOST_DIGITS ? (key as number) * BASE + digit : `${key},${digit}`;

function keyOf(word: string): Key {
  let key: Key = 0;
  for (let i = 0; i < word.length; i++) key = extended(key, i, word.charCodeAt(i) - 64);
  return key;
}

interface Run {
  readonly first: number;
  readonly step: number;
  readonly length: number;
  readonly key: Key;
  readonly hasQuestionMark: boolean;
  /** Whether no letter can be added at either end. */
  readonly isClosed: boolean;
}

const cellsOf = ({ first, step, length }: Run): number[] => Array.from({ length }, (_, i) => first + i * step);

/** The runs of two cells or more. */
function runsOf(scene: p.Scene, letters: p.Mask, values: p.Values): Run[] {
  const runs: Run[] = [];
  function addRuns(goesOn: p.Mask, dx: number, dy: number): void {
    const step = dx + dy * scene.cols;
    for (const first of goesOn.sure.without(goesOn.sure.beside(-dx, -dy)).toArray()) {
      let key: Key = 0;
      let length = 0;
      let hasQuestionMark = false;
      do {
        const value = values.at(first + length * step);
        hasQuestionMark ||= value === p.Clue.unknown;
        key = extended(key, length, value >= 1 && value < NO_LETTER ? value : NO_LETTER);
      } while (goesOn.has(first + length++ * step));
      const isClosed =
        goesOn.isExact || !(goesOn.possible.has(first - step) || goesOn.possible.has(first + (length - 1) * step));
      runs.push({ first, step, length, key, hasQuestionMark, isClosed });
    }
  }
  const { right, down } = p.Links.within(letters);
  addRuns(right, 1, 0);
  addRuns(down, 0, 1);
  return runs;
}

/** Two letters side by side follow each other in some word. */
function pairsOccur(source: p.Fact<p.Values>): p.Rule {
  return p.certain((scene, report) => {
    const occurs = new Set<Key>();
    for (const word of wordsIn(scene))
      for (let i = 1; i < word.length; i++) occurs.add(keyOf(word.slice(i - 1, i + 1)));
    const values = source(scene);
    const { right, down } = p.Links.within(values.between(1, NO_LETTER - 1));
    [right, down].forEach((firsts, isDown) => {
      for (const first of firsts.toArray()) {
        const second = first + (isDown ? scene.cols : 1);
        if (!occurs.has(values.at(first) * BASE + values.at(second))) report.places({ cells: [first, second] });
      }
    });
  });
}

/** Rules and an aid for the letters of `source` on the cells of `letters`. */
export function wordRules(
  letters: p.Fact<p.Mask>,
  source: p.Fact<p.Values>,
): Record<"noSurplus" | "noStranger" | "noneLeft" | "noneHidden", p.Rule> & { showsUsed: p.Aid } {
  const tally = p.fact((scene) => {
    const runs = runsOf(scene, letters(scene), source(scene));
    // For each word of the bank, how many more times it has to be placed.
    const left = new Map<Key, number>();
    let longest = 0;
    for (const word of wordsIn(scene)) {
      const key = keyOf(word);
      left.set(key, (left.get(key) ?? 0) + 1);
      longest = Math.max(longest, word.length);
    }
    const [strangers, hidden]: Run[][] = [[], []];
    for (const run of runs) {
      const count = left.get(run.key);
      if (count !== undefined) left.set(run.key, count - +run.isClosed);
      else if (run.hasQuestionMark) hidden.push(run);
      else if (run.isClosed || run.length >= longest) strangers.push(run);
    }
    let missing = 0;
    let hasSurplus = false;
    for (const count of left.values()) {
      missing += Math.max(count, 0);
      hasSurplus ||= count < 0;
    }
    const surplus = hasSurplus ? runs.filter(({ key, isClosed }) => isClosed && left.get(key)! < 0) : [];
    const closed = hidden.filter(({ isClosed }) => isClosed);
    // As in pzprjs, a run with a question mark is no word. It is at fault only if the bank has none left for it.
    return { left, missing, surplus, strangers, hidden: closed.length > missing ? closed : [] };
  });
  const none = (kind: "surplus" | "strangers" | "hidden"): p.Rule =>
    p.certain((scene, report) => tally(scene)[kind].some((run) => report.places({ cells: cellsOf(run) })));
  return {
    noSurplus: none("surplus"),
    noStranger: p.allOf(none("strangers"), p.corollary(pairsOccur(source))),
    noneLeft: p.onceDecided(letters, (scene, report) => tally(scene).missing > 0 && report.board()),
    noneHidden: none("hidden"),
    showsUsed: p.showsUsed((scene) => {
      const [words, left] = [wordsIn(scene), new Map(tally(scene).left)];
      const isUsed = (key: Key): boolean => left.set(key, left.get(key)! - 1).get(key)! < 0;
      return [...words.keys()]
        .reverse()
        .filter((index) => isUsed(keyOf(words[index])))
        .reverse();
    }),
  };
}
