// String methods that keep an entry for each match abort the process on a text of many millions. These do not.

const PARTS_AT_ONCE = 4096;

/** `String.replace` for a global pattern that never matches the empty string. */
export function replaceEach(text: string, pattern: RegExp, replacement: (found: string) => string): string {
  let result = "";
  let parts: string[] = [];
  let end = 0;
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) {
    const replaced = replacement(match[0]);
    if (replaced === match[0]) continue;
    parts.push(text.slice(end, match.index), replaced);
    end = match.index + match[0].length;
    if (parts.length > PARTS_AT_ONCE) [result, parts] = [result + parts.join(""), []];
  }
  return result + parts.join("") + text.slice(end);
}

export function countLineFeeds(text: string): number {
  let count = 0;
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) === 10) count++;
  return count;
}
