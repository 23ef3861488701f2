// Finds the answer in a reply, and reads the lists and objects that programs print.
import type { Size } from "../board/board.js";
import { quote } from "../board/errors.js";

/** Makes the error for a cause. */
export type Refuse = (cause: string) => Error;

export const MARK_THE_ANSWER = "put the answer alone in one fenced block, or between <answer> and </answer>";

/** Ids that count on from A reach the backtick, so such a grid can seem to have fences. */
function isBareGrid(text: string, { cols, rows }: Size): boolean {
  const lines = text.trim().split(/\s+/, rows + 1);
  return lines.length === rows && lines.every(({ length }) => length === cols) && !/^[`<]/.test(lines[0]);
}

function withinTags(text: string, refuse: Refuse): string {
  const [first, ...rest] = text.replace(/<answer>\s*<\/answer>/gi, "").split(/<\/answer>/i, 3);
  const start = first.toLowerCase().lastIndexOf("<answer>");
  if (rest.length > 1 || /<answer>/i.test(rest[0] ?? ""))
    throw refuse("it has more than one <answer>; keep only the one that is meant");
  if (rest.length === 0 || start < 0)
    throw refuse(`it has no pair of <answer> tags with something in it; ${MARK_THE_ANSWER}`);
  return first.slice(start + "<answer>".length);
}

/** Whether a text has as many lines running as the board has rows, each of which could be one, or else a list of lists. */
function hasGrid(text: string, { cols, rows }: Size): boolean {
  let running = 0;
  for (const line of text.split("\n")) {
    const words = line.split(/[\s,|[\]]+/, cols + 3).filter(Boolean);
    const isRow = (words.length === 1 ? words[0].length : words.length) === cols && !/[a-z]{3}/.test(line);
    running = isRow ? running + 1 : 0;
    if (running === rows) return true;
  }
  return /\[\s*\[/.test(text);
}

function withinFences(text: string, size: Size, refuse: Refuse): string {
  const parts = text.split(/`{3,}/, 4);
  if (parts.length < 3) throw refuse("its fenced block is not closed, so it may be cut off");
  if (parts.length > 3)
    throw refuse(
      "it has more than one fenced block; keep only the one that is meant, or put that between <answer> and </answer>",
    );
  // One before it may be a draft, but one after it may be a correction.
  if (hasGrid(parts[2], size)) throw refuse(`another grid follows its fenced block; ${MARK_THE_ANSWER}`);
  return parts[1].replace(/^[ \t]*[a-z][\w+-]*[ \t]*(?=\r?\n)/i, "");
}

/** The one block that a text marks as its answer, or else all of it. */
export function markedBlock(text: string, size: Size, refuse: Refuse): string {
  if (!/`|<\/?answer>/i.test(text) || isBareGrid(text, size)) return text;
  let block = /<\/?answer>/i.test(text) ? withinTags(text, refuse) : text;
  if (block.includes("```")) block = withinFences(block, size, refuse);
  return /^`[^`\n]+`$/.test(block.trim()) ? block.trim().slice(1, -1) : block;
}

const OPENING = /^\s*(?:[a-z_]\w*\s*=\s*)?(?=(?:[a-z][\w.]{2,}\()?[[({])/i;

/** Whether a text is a list or an object, perhaps with a name, or one quoted string. */
export const isPrinted = (text: string): boolean =>
  (OPENING.test(text) && /[\])},]/.test(text)) || /^\s*(?:"[^"\n]{2,}"|'[^'\n]{2,}')\s*$/.test(text);

const TOKEN = /\s*(?:"([^"\\\n]*(?:\\.[^"\\\n]*)*)"|'([^'\\\n]*(?:\\.[^'\\\n]*)*)'|([^\s[\](){},;:"']+\(?|\S))/y;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };
/** The calls that only hold their values. Any other, such as a transpose, may mean another grid. */
const CONSTRUCTOR =
  /(?:^|\.)(?:(?:as|(?:Ui|I)nt\d+)?array|matrix|tensor|list|tuple|(?:frozen)?set|(?:u?int|float|bool|str)\d*_?)\($/i;
const MOST_DEPTH = 12;

const unescaped = (text: string): string =>
  text.replace(/\\(u[\da-fA-F]{4}|[nrt\\"'/])/g, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );

/** `String` throws for an object that has a key "toString". */
const nameOf = (value: unknown): string => (typeof value === "string" ? value : quote(value));

/** What a word stands for in JSON, Python or numpy. Any other is a symbol. */
export function valueOfWord(word: string): unknown {
  if (/^-?(?:0|[1-9]\d{0,14})(?:\.\d*(?:e[-+]\d\d)?)?$/.test(word)) return +word;
  const name = /^(?:np\.)?(true|false|null|none)_?$/i.exec(word)?.[1].toLowerCase();
  return name === undefined ? word : name === "true" ? true : name === "false" ? false : null;
}

/** Reads what `isPrinted`, of at most `most` words and signs. Several values in turn are a list of them. */
export function readPrinted(text: string, most: number, refuse: Refuse): unknown {
  let at = OPENING.exec(text)?.[0].length ?? 0;
  const fault = (cause: string): Error => refuse(`line ${text.slice(0, at).split("\n").length}: ${cause}`);

  function readUntil(closer: string, depth: number): { values: unknown[]; keyed: number } {
    if (depth > MOST_DEPTH) throw fault("the brackets are nested too deeply");
    const values: unknown[] = [];
    for (let keyed = 0; ;) {
      TOKEN.lastIndex = at;
      const match = TOKEN.exec(text);
      if (!match && closer) throw fault(`it ends before its closing "${closer}", so it may be cut off`);
      if (match) at = TOKEN.lastIndex;
      if (!match || match[3] === closer) return { values, keyed };
      if (most-- < 0) throw fault("it has far more values than the board has places");
      const word = match[3];
      if (word === undefined) values.push(unescaped(match[1] ?? match[2]));
      else if (word === "," || (word === ";" && !closer)) continue;
      else if (word === ":" && closer === "}" && values.length === 2 * keyed + 1) keyed++;
      else if (/[[({]$/.test(word)) values.push(readGroup(word, depth + 1));
      else if (word === "..." || word === "…")
        throw fault(`values are left out at "${word}"; print them all, as with array.tolist()`);
      else if (!closer) throw fault(`${quote(word)} follows the list; ${MARK_THE_ANSWER}`);
      else if (/^[\])};:"']$/.test(word)) throw fault(`unexpected ${quote(word)}`);
      else values.push(valueOfWord(word));
    }
  }

  function readGroup(opener: string, depth: number): unknown {
    if (/^[a-z]/i.test(opener) && !CONSTRUCTOR.test(opener))
      throw fault(`${quote(opener)} would have to be run; print its result`);
    const { values, keyed } = readUntil(opener === "[" ? "]" : opener === "{" ? "}" : ")", depth);
    // Of a call such as array(…, dtype=int8), only the first argument is data.
    if (opener.length > 1 && (values.length < 2 || /=/.test(nameOf(values[1])))) return values[0] ?? [];
    if (keyed === 0) return values;
    const entries = Array.from({ length: keyed }, (_, i) => [nameOf(values[2 * i]), values[2 * i + 1]] as const);
    if (values.length !== 2 * keyed || new Map(entries).size < keyed)
      throw fault("each name needs one value, and may stand only once");
    return Object.fromEntries(entries);
  }

  const { values } = readUntil("", 0);
  return values.length === 1 ? values[0] : values;
}
