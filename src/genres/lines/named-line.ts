// A line after a file's size that is always there, and holds one of a few words.
import type * as p from "../../vocabulary.js";

/** By each word, the letter of the flag that it turns on, or "" for none. A board without a flag gets the first. */
export function namedLine(words: Readonly<Record<string, string>>): { file: p.FileSection } {
  const entries = Object.entries(words);
  const what = entries.map(([word]) => `"${word}"`).join(" or ");
  const file: p.FileSection = {
    planes: [],
    role: "clue",
    isHeader: true,
    read(input) {
      const line = input.takeLine(what);
      if (!Object.hasOwn(words, line)) throw input.error("bad-token", `expected ${what}`);
      if (words[line]) input.scene.extras.flags.push(words[line]);
    },
    write({ extras }) {
      const [word] = entries.find(([, letter]) => extras.flags.includes(letter)) ?? entries[0];
      return `${word}\n`;
    },
  };
  return { file };
}
