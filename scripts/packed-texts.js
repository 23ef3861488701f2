// The texts of all genres as one module. With each language apart from the other and from the code, they gzip far smaller.
import { pathToFileURL } from "node:url";

const [FIELD, LINE] = ["|", "\n"];

function lineOf(fields) {
  const odd = fields.find((field) => field.includes(FIELD) || field.includes(LINE));
  if (odd !== undefined) throw new Error(`a genre's text may hold no "${FIELD}" and no line break: ${odd}`);
  return fields.join(FIELD);
}

/** Runs in the package. */
function unpack(english, japanese, keys, general) {
  const next = () => [english.shift(), japanese.shift()];
  const translated = ([en, ja] = next()) => ({ en, ja });
  const [letters, shared, own] = keys.map((list) => (list ? list.split(" ") : undefined));
  const record = (names, valueOf) => names && Object.fromEntries(names.map((name) => [name, valueOf()]));
  return {
    names: translated(),
    description: translated(),
    flags: record(letters, translated),
    shared: shared?.map(general),
    messages: record(own, next),
  };
}

/** The source of a module whose `textAt` gives the text of each of `genres` by its index. */
export async function packedTexts(genres) {
  const texts = [];
  for (const { file } of genres) texts.push((await import(pathToFileURL(file.replace(/\.js$/, ".text.js")))).text);
  const failcodes = [...new Map(texts.flatMap(({ shared = [] }) => shared.map((one) => [one.code, one]))).values()];

  const linesIn = (lang, column) =>
    texts.map(({ names, description, flags = {}, messages = {} }) =>
      lineOf([
        ...[names, description, ...Object.values(flags)].map((text) => text[lang]),
        ...Object.values(messages).map((message) => message[column]),
      ]),
    );
  const keys = texts.map(({ flags = {}, shared = [], messages = {} }) =>
    lineOf([Object.keys(flags), shared.map(({ code }) => code), Object.keys(messages)].map((list) => list.join(" "))),
  );
  // The first line of each block is for the shared failcodes.
  const blocks = Object.entries({ en: linesIn("en", 0), ja: linesIn("ja", 1), code: keys }).map(([field, lines]) =>
    [lineOf(failcodes.map((failcode) => failcode[field])), ...lines].join(LINE),
  );
  return `let lines;
    export function textAt(index) {
      lines ??= ${JSON.stringify(blocks)}.map((block) => block.split(${JSON.stringify(LINE)}));
      const fieldsAt = (line) => lines.map((block) => block[line].split("${FIELD}"));
      const [en, ja, codes] = fieldsAt(0);
      const general = (code) => ({ code, en: en[codes.indexOf(code)], ja: ja[codes.indexOf(code)] });
      return (${unpack})(...fieldsAt(index + 1), general);
    }`;
}
