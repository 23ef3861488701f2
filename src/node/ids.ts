// A record's id as its line spells it. JSON.parse rounds long numbers, such as 64-bit keys.

/** Deeper values overflow the stack when they are written, or passed between threads. */
export const MOST_DEPTH = 1000;
export const ID_TOO_DEEP = `the id is nested more than ${MOST_DEPTH} levels deep`;

const STARTS_WITH_INTEGER_ID = /^\{\s*"id"\s*:\s*(?:-?[1-9]\d*|0)\s*,/;
const HAS_UNUSUAL_NUMBER = /:\s*(?:-?\d+[.eE]|-0)/;

/** Whether JSON.parse is sure to have read the line's id without loss. It is quick, and errs towards no. */
export function isExact(id: unknown, line: string): boolean {
  if (typeof id !== "number") return typeof id !== "object" || id === null;
  return Number.isSafeInteger(id) && (STARTS_WITH_INTEGER_ID.test(line) || !HAS_UNUSUAL_NUMBER.test(line));
}

/** Just past the closing quote. A regular expression would overflow on a long string. */
function endOfString(json: string, start: number): number {
  for (let quote = json.indexOf('"', start + 1); ; quote = json.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (json[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}

const isIdKey = (key: string): boolean => key === '"id"' || (key.includes("\\") && JSON.parse(key) === "id");

/** Where the id's value lies in a valid JSON object, and how deep it goes. Of two ids the last counts. */
function findId(line: string): { start: number; end: number; depth: number } {
  const id = { start: 0, end: 0, depth: 0 };
  let [depth, stringStart, stringEnd, isInId] = [-1, 0, 0, false];
  for (let at = 0; at < line.length; at++) {
    const char = line[at];
    if (char === '"') {
      stringStart = at;
      stringEnd = endOfString(line, at);
      at = stringEnd - 1;
    } else if (char === "{" || char === "[") {
      depth++;
      if (isInId) id.depth = Math.max(id.depth, depth);
    } else if (depth > 0) {
      if (char === "}" || char === "]") depth--;
    } else if (char === ":") {
      isInId = isIdKey(line.slice(stringStart, stringEnd));
      if (isInId) [id.start, id.depth] = [at + 1, 0];
    } else if (isInId && (char === "," || char === "}")) {
      id.end = at;
    }
  }
  return id;
}

/** Applies `change` to each stretch of valid JSON that lies between its strings. */
function outsideStrings(json: string, change: (stretch: string) => string): string {
  let [changed, end] = ["", 0];
  for (let start = json.indexOf('"'); start >= 0; start = json.indexOf('"', end)) {
    changed += change(json.slice(end, start));
    end = endOfString(json, start);
    changed += json.slice(start, end);
  }
  return changed + change(json.slice(end));
}

/** The JSON text of a valid line's id, without the space between its tokens; undefined if it is nested too deeply. */
export function idTextOf(line: string): string | undefined {
  const { start, end, depth } = findId(line);
  if (depth > MOST_DEPTH) return undefined;
  const text = line.slice(start, end).trim();
  return /\s/.test(text) ? outsideStrings(text, (stretch) => stretch.replace(/\s+/g, "")) : text;
}

/** `id`, as parsed from `text`, with a BigInt for each integer that is not safe as a number. */
export function withBigInts(id: unknown, text: string): unknown {
  if (!/\d{16}/.test(text)) return id;
  const quoteUnsafe = (number: string): string =>
    /^-?\d+$/.test(number) && !Number.isSafeInteger(Number(number)) ? `"${number}"` : number;
  return merge(id, JSON.parse(outsideStrings(text, (stretch) => stretch.replace(/[-\d][\d.eE+-]*/g, quoteUnsafe))));
}

/** The two values differ only where `quoted` has the digits of a number in `rounded`. */
function merge(rounded: unknown, quoted: unknown): unknown {
  if (typeof rounded === "number" && typeof quoted === "string") return BigInt(quoted);
  if (typeof rounded !== "object" || !rounded) return rounded;
  const [target, source] = [rounded, quoted] as Record<string, unknown>[];
  for (const key of Object.keys(target)) target[key] = merge(target[key], source[key]);
  return target;
}
