import * as p from "../../vocabulary.js";
import { text } from "./tapa.text.js";

/** A clue's lengths are the decimal digits of its value, with 9 for a question mark. */
const plane = p.numberPlane("run lengths", { min: -1, max: 9999 });
const ANY = "9";

/** In a URL, the lists of `count` lengths have codes in base 36 from `first` on, in the order of their digits in `base`. */
function lists(count: number, first: number, base: number): p.Code {
  const entries = Array.from({ length: base ** count }, (_, i): [string, number] => [
    (first + i).toString(36),
    Number(i.toString(base).padStart(count, "0").replaceAll("0", ANY)),
  ]);
  return p.table(plane, Object.fromEntries(entries));
}

const token = p.converted(
  plane,
  /^(0|[1-8-](,[1-8-]){0,3})/,
  (list) => Number(list.replaceAll("-", ANY).replaceAll(",", "")),
  (clue) => [...String(clue)].join().replaceAll(ANY, "-"),
);

const runLengths = p.layer(plane, {
  file: p.choice(".", token),
  url: p.runs(
    p.choice(
      p.alphabet(plane, "012345678."),
      p.table(plane, "9", 1111),
      lists(2, 360, 6),
      lists(3, 396, 4),
      lists(4, 460, 2),
    ),
    { limit: "a URL has no place for a list of lengths that cannot fit around a cell" },
  ),
});

function listsRuns(clue: number, ring: number): boolean {
  const bits = ring.toString(2).padStart(8, "0");
  const gap = Math.max(bits.indexOf("0"), 0);
  const runs = (bits.slice(gap) + bits.slice(0, gap)).match(/1+/g)?.map((run) => run.length) ?? [0];
  const lengths = [...String(clue)];
  const take = (length: string): boolean => runs.includes(+length) && runs.splice(runs.indexOf(+length), 1).length > 0;
  return lengths.length === runs.length && lengths.every((length) => length === ANY || take(length));
}

export const tapa = p.defineGenre({
  id: "tapa",
  text,
  layout: [p.oneGrid(runLengths), p.pencilLines],
  rules: {
    brNoShade: p.someOf(p.shaded),
    cs2x2: p.no2x2(p.shaded),
    ceTapaNe: p.every(p.clues, p.ringFits(p.shaded, listsRuns), 1),
    csDivide: p.connected(p.shaded),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
