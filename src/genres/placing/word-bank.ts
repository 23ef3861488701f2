// A bank of words in capitals, in a file and in a URL.
import * as p from "../../vocabulary.js";

const MOST_WORDS = 10_000;
/** Stands for a bank without words. */
const EMPTY = "z";

function isWord(word: unknown): boolean {
  if (typeof word !== "string") return false;
  for (let i = 0; i < word.length; i++) if (word.charCodeAt(i) < 65 || word.charCodeAt(i) > 90) return false;
  return word.length > 0;
}

export const wordsIn = ({ extras }: p.Scene): string[] => extras.bank ?? [];

function readWords(
  count: number,
  next: (isLast: boolean) => string,
  input: { error(code: "bad-token" | "too-large", cause: string): Error },
): string[] {
  if (count > MOST_WORDS) throw input.error("too-large", `a bank holds at most ${MOST_WORDS} words`);
  const words: string[] = [];
  while (words.length < count) {
    const word = next(words.length === count - 1);
    if (!isWord(word)) throw input.error("bad-token", "a word of the bank must be of the capitals A to Z");
    words.push(word);
  }
  return words;
}

/** The words, and then which of them the player has ticked off. Only that line shows that the last word is whole. */
function fileWords(): p.FileSection {
  const ticks = p.bank({}, "")[1].file as p.FileSection;
  return {
    planes: [],
    role: "clue",
    extra: "bank",
    read(input) {
      const count =
        input.peekLine() === EMPTY && input.takeLine("the bank") ? 0 : input.takeNumbers(1, "the count of words")[0];
      input.scene.extras.bank = readWords(count, () => input.takeLine("the last word"), input);
      if (count > 0) ticks.read(input);
    },
    write: (scene) => [wordsIn(scene).length || EMPTY, ...wordsIn(scene), ticks.write(scene)].join("\n"),
    verify(scene) {
      const { bank } = scene.extras;
      if (Array.isArray(bank) && bank.length <= MOST_WORDS && [...bank].every(isWord)) return;
      const cause = `the bank must be an array of at most ${MOST_WORDS} words in capitals, such as "CAT"`;
      throw p.errorAt("bad-board", scene, "board", 0, cause);
    },
  };
}

const urlWords: p.UrlSection = {
  read(input) {
    const where = "inside the bank of words";
    function next(isLast: boolean): string {
      input.expect("/", where);
      let word = input.take(where);
      while (/\w/.test(input.peek())) {
        if (isLast) input.refuseNewLine();
        word += input.take();
      }
      return word;
    }
    input.expect("/", where);
    const isEmpty = input.peek() === "/";
    if (isEmpty) for (const char of ["/", EMPTY]) input.expect(char, where);
    input.scene.extras.bank = readWords(isEmpty ? 0 : input.takeNumber(where), next, input);
  },
  write: (scene) =>
    wordsIn(scene).length > 0 ? ["", wordsIn(scene).length, ...wordsIn(scene)].join("/") : `//${EMPTY}`,
};

export const wordBank = (): p.Layer => ({
  file: fileWords(),
  url: urlWords,
  fillDefaults: ({ extras }) => void (extras.bank ??= []),
});
