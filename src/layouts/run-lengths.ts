// Clues that list some lengths in any order, as Tapa's do.
import { numberPlane } from "../board/planes.js";
import { alphabet, choice, converted, table, type Code } from "../formats/codes.js";
import { runs } from "../formats/url-runs.js";
import type { NumberLayer } from "./clues.js";

const ANY = "9";

/** Up to four lengths from 1 to 8, or a lone 0. They are the decimal digits of a value, with 9 for a question mark. */
export const runLengths = /* @__PURE__ */ ((): NumberLayer => {
  const plane = numberPlane("run lengths", { min: -1, max: 9999 });

  /** In a URL, the lists of `count` lengths have codes in base 36 from `first` on, in the order of their digits in `base`. */
  function lists(count: number, first: number, base: number): Code {
    const entries = Array.from({ length: base ** count }, (_, i): [string, number] => [
      (first + i).toString(36),
      Number(i.toString(base).padStart(count, "0").replaceAll("0", ANY)),
    ]);
    return table(plane, Object.fromEntries(entries));
  }

  const token = converted(
    plane,
    /^(0|[1-8-](,[1-8-]){0,3})/,
    (list) => Number(list.replaceAll("-", ANY).replaceAll(",", "")),
    (clue) => [...String(clue)].join().replaceAll(ANY, "-"),
  );
  const url = runs(
    choice(
      alphabet(plane, "012345678."),
      table(plane, "9", 1111),
      lists(2, 360, 6),
      lists(3, 396, 4),
      lists(4, 460, 2),
    ),
    { limit: "a URL has no place for a list of lengths that cannot fit around a cell" },
  );
  return { ...plane, file: choice(".", token), url };
})();

/** Whether a value of `runLengths` lists just these lengths. To have none counts as one of 0. */
export function listsLengths(clue: number, lengths: readonly number[]): boolean {
  const [listed, left] = [[...String(clue)], lengths.length > 0 ? [...lengths] : [0]];
  const take = (length: number): boolean => left.includes(length) && left.splice(left.indexOf(length), 1).length > 0;
  return listed.length === left.length && listed.every((digit) => digit === ANY || take(+digit));
}
