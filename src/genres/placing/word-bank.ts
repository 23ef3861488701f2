// A bank of words in capitals, in a file and in a URL.
import * as p from "../../vocabulary.js";

/** Stands for a bank without words. */
const EMPTY = "z";

function isWord(word: unknown): boolean {
  if (typeof word !== "string") return false;
  for (let i = 0; i < word.length; i++) if (word.charCodeAt(i) < 65 || word.charCodeAt(i) > 90) return false;
  return word.length > 0;
}

export const wordsIn = ({ extras }: p.Scene): string[] => extras.bank ?? [];

const WORDS: p.PieceKind = { plural: 'words in the capitals A to Z, such as "CAT"', isPiece: isWord };

/** The words, and then which of them the player has ticked off. Only that line shows that the last word is whole. */
const fileWords = (): p.FileSection =>
  p.fileBank(WORDS, {
    read(input) {
      const count =
        input.peekLine() === EMPTY && input.takeLine("the bank") ? 0 : input.takeNumbers(1, "the count of words")[0];
      input.scene.extras.bank = p.readPieces(input, WORDS, count, () => input.takeLine("the last word"));
      if (count > 0) p.bankTicks.read(input);
    },
    write: (scene) => [wordsIn(scene).length || EMPTY, ...wordsIn(scene), p.bankTicks.write(scene)].join("\n"),
  });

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
    input.scene.extras.bank = p.readPieces(input, WORDS, isEmpty ? 0 : input.takeNumber(where), next);
  },
  write: (scene) =>
    wordsIn(scene).length > 0 ? ["", wordsIn(scene).length, ...wordsIn(scene)].join("/") : `//${EMPTY}`,
};

export const wordBank = (): p.Layer => ({
  file: fileWords(),
  url: urlWords,
  fillDefaults: ({ extras }) => void (extras.bank ??= []),
});
