// What follows a board in a file. Metadata is kept; history and trial boards are dropped.
import type { BoardExtras } from "../board/board.js";
import { PuzzleFormatError, printable, quote } from "../board/errors.js";
import { MAX_INFO } from "../board/limits.js";
import type { FileInput } from "./file-input.js";
import { JSON_STRING } from "./locate.js";

/** The JSON object that `text` starts with, as text. */
function leadingObject(text: string): string {
  let depth = 0;
  for (const token of text.matchAll(RegExp(`${JSON_STRING.source}|[{}]`, "g"))) {
    if (token[0] === "{") depth++;
    else if (token[0] === "}" && --depth === 0) return text.slice(0, token.index + 1);
  }
  return text;
}

export function readTail(input: FileInput): void {
  const { text, scene } = input;
  if (!input.atEnd()) throw input.error("extra-data", `unexpected text after the board: ${quote(input.peekLine())}`);
  const tail = text.slice(text.offset, text.length);
  if (/(?<![^\r\n])[ \t]*pzprv3[.\d]*[ \t]*(?![^\r\n])/.test(tail)) {
    throw input.error("extra-data", "a second puzzle follows the board; give one at a time");
  }
  const info = /(?<![^\r\n])[ \t]*info:(?=\s*\{)/.exec(tail);
  if (!info) return;
  const json = leadingObject(tail.slice(info.index + info[0].length).slice(0, MAX_INFO + 1));
  if (json.length > MAX_INFO) throw input.error("too-large", `the info: block is longer than ${MAX_INFO} characters`);
  let metadata: unknown;
  try {
    ({ metadata } = JSON.parse(json) as { metadata?: unknown });
  } catch {
    throw input.error("bad-token", "the info: block is cut off or is not valid JSON");
  }
  const texts = Object.entries(metadata ?? {}).filter(
    (entry): entry is [string, string] => typeof entry[1] === "string",
  );
  if (typeof metadata === "object" && texts.length > 0) scene.extras.metadata = Object.fromEntries(texts);
}

export function writeTail({ metadata }: BoardExtras): string {
  if (!metadata || Object.keys(metadata).length === 0) return "";
  const odd = Object.entries(metadata).find(([, value]) => typeof value !== "string" && value !== undefined);
  if (odd)
    throw new PuzzleFormatError("cannot-write", `the metadata ${quote(odd[0])} must be text, not ${quote(odd[1])}`);
  // pzprjs counts braces and takes slashes for line breaks, inside strings too.
  const escape = (char: string): string => `\\u00${char.charCodeAt(0).toString(16)}`;
  const json = JSON.stringify({ metadata }, null, 1).replace(JSON_STRING, (text) =>
    printable(text.replace(/[{}/]/g, escape)),
  );
  return `\ninfo:${json}`;
}
