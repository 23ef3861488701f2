import { placedError } from "../board/errors.js";
import type { Answer } from "../index.js";

/** What Python and numpy print that JSON does not allow. */
const LIKELY_CAUSES: readonly [sign: RegExp, cause: string][] = [
  [/(?<=[\s[])\.\.\.(?=[\s,])/, 'values are left out at "..."'],
  [/'/, "it has single quotes, where JSON needs double ones"],
  [/\b(?:True|False|None)\b/, "it has True, False or None, where JSON has true, false and null"],
  [/(?<=[\w.\]"])\s+[-\w["]/, "it has no commas between its values or rows"],
];

function notJson(text: string, { message }: Error): Error {
  const blanked = text.replace(/"[^"\n]*"/g, (string) => '"'.repeat(string.length));
  const lineAt = (index: number): { line: number } => ({ line: text.slice(0, index).split("\n").length });
  const fault = `the answer starts with "${text.trimStart()[0]}" but is not JSON`;
  for (const [sign, cause] of LIKELY_CAUSES) {
    const found = sign.exec(blanked);
    if (!found) continue;
    const remedy = "In Python, write json.dumps(rows), or json.dumps(array.tolist()) for numpy";
    return placedError("bad-answer", `${fault}: ${cause}. ${remedy}`, lineAt(found.index + found[0].length));
  }
  const position = /at position (\d+)/.exec(message)?.[1];
  return placedError("bad-answer", `${fault}: ${message}`, position === undefined ? {} : lineAt(Number(position)));
}

/** Rows of text, or any form of answer as JSON. */
export function parseAnswer(text: string): Answer {
  if (!/^\s*[[{]/.test(text)) return text;
  try {
    return JSON.parse(text) as Answer;
  } catch (error) {
    throw notJson(text, error as Error);
  }
}
