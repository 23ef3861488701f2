// Hexadecimal numbers in URLs, where they are not simply one for each cell.
import * as p from "../../vocabulary.js";

export type UrlInput = Parameters<p.UrlSection["read"]>[0];

/** Numbers from `least` on, each spelt as the next higher one, and question marks. */
export function hexPlusOne(plane: p.Plane, least: number): p.Code {
  const raised = p.recoded(
    [plane],
    p.anyHex,
    (sum) => (sum > least ? [sum - 1] : undefined),
    ([number]) => number + 1,
  );
  return p.choice(p.table(plane, ".", p.Clue.unknown), raised);
}

/** Takes the next value, in a code of one plane. */
export function takeValue(input: UrlInput, code: p.Code): number {
  const cursor = { text: input.data, start: input.index, furthest: input.index };
  const [found] = code.parse(cursor, cursor.start);
  input.index = found ? found[0] : cursor.furthest;
  if (found) return found[1][code.planes[0].name];
  input.take();
  throw input.unexpected();
}

/** Undefined if a code of one plane has no spelling for the value. */
export const spelling = (code: p.Code, value: number): string | undefined =>
  code.spell({ [code.planes[0].name]: value })[0];
