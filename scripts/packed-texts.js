// The texts of all genres as one module. With each language apart from the other and from the code, they gzip far smaller.
import { pathToFileURL } from "node:url";

const [FIELD, LINE] = ["|", "\n"];

function lineOf(fields) {
  const odd = fields.find((field) => field.includes(FIELD) || field.includes(LINE));
  if (odd !== undefined) throw new Error(`a genre's text may hold no "${FIELD}" and no line break: ${odd}`);
  return fields.join(FIELD);
}

/** The commonest characters as one of ASCII from "0" on, and the others as two, of which the first comes before "0". */
function shortened(lines) {
  const counts = new Map();
  for (const char of lines.join("")) counts.set(char, (counts.get(char) ?? 0) + 1);
  const alphabet = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
  if (alphabet.length > 79 * 14) throw new Error("the Japanese texts have too many different characters");
  const spell = (rank) => String.fromCharCode(...(rank < 79 ? [] : [48 - Math.floor(rank / 79)]), 48 + (rank % 79));
  return [alphabet.join(""), lines.map((line) => Array.from(line, (char) => spell(alphabet.indexOf(char))).join(""))];
}

/** Runs in the package. Line 0 of each block is for the shared failcodes, which every genre is offered. */
function unpacker(alphabet, ...blocks) {
  const chars = [...alphabet];
  const [english, japanese, keys] = blocks.map((block) => block.split("\n"));
  const charOf = (code) => chars[79 * (code[1] ? 48 - code.charCodeAt(0) : 0) + code.at(-1).charCodeAt(0) - 48];
  function wordingAt(line) {
    const inJapanese = japanese[line].replace(/[^0-~]?./g, charOf).split("|");
    return english[line].split("|").map((en, i) => [en, inJapanese[i]]);
  }
  const translated = ([en, ja]) => ({ en, ja });
  const codes = keys[0].split("|");
  const shared = wordingAt(0).map((pair, i) => ({ code: codes[i], ...translated(pair) }));
  return (index) => {
    const wording = wordingAt(index + 1);
    const [names, description] = wording.splice(0, 2).map(translated);
    const [flags, messages] = keys[index + 1]
      .split("|")
      .map((list, i) =>
        (list ? list.split(" ") : undefined)?.map((key) => [key, i ? wording.shift() : translated(wording.shift())]),
      )
      .map((entries) => entries && Object.fromEntries(entries));
    return { names, description, flags, shared, messages };
  };
}

/** The source of a module whose `textAt` gives the text of each of `genres` by its index. */
export async function packedTexts(genres) {
  const texts = [];
  for (const { file } of genres) texts.push((await import(pathToFileURL(file.replace(/\.js$/, ".text.js")))).text);
  const failcodes = [...new Map(texts.flatMap(({ shared = [] }) => shared.map((one) => [one.code, one]))).values()];
  const sharedLine = (field) => lineOf(failcodes.map((failcode) => failcode[field]));

  const [english, japanese] = ["en", "ja"].map((lang, column) => [
    sharedLine(lang),
    ...texts.map(({ names, description, flags = {}, messages = {} }) =>
      lineOf([
        ...[names, description, ...Object.values(flags)].map((text) => text[lang]),
        ...Object.values(messages).map((message) => message[column]),
      ]),
    ),
  ]);
  const keys = texts.map(({ flags = {}, messages = {} }) =>
    lineOf([flags, messages].map((record) => Object.keys(record).join(" "))),
  );
  const [alphabet, shortJapanese] = shortened(japanese);
  const blocks = [english, shortJapanese, [sharedLine("code"), ...keys]].map((lines) => lines.join(LINE));
  return `let unpack;
    export const textAt = (index) => (unpack ??= (${unpacker})(...${JSON.stringify([alphabet, ...blocks])}))(index);`;
}
