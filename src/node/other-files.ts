// Files that are handed in by mistake. Each is named once, not as a fault on every line.
export const GZIP_CAUSE = "it is a gzip file: unpack it first, as with `gunzip -c`";

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

export const USE_JSON_LINES = "give JSON Lines, with one record on each line, as `jq -c '.[]'` makes of an array";

/** Why lines that start so are no JSON Lines; null if they may be, and undefined while all are blank. */
export function otherKindOf(firstLines: Uint8Array): string | null | undefined {
  if (isGzip(firstLines)) return GZIP_CAUSE;
  const first = /\S.*/.exec(new TextDecoder().decode(firstLines))?.[0].trimEnd();
  if (first === undefined) return undefined;
  return /^\[\s*(\{|$)/.test(first) && !first.endsWith("]") ? `it is a JSON array: ${USE_JSON_LINES}` : null;
}
