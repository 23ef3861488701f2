import {
  Clue,
  answerMarks,
  brNoShade,
  certain,
  clues,
  connected,
  cs2x2,
  csDivide,
  defineGenre,
  digitOf,
  digits,
  fileCluesAndMarks,
  filePencilLines,
  no2x2,
  noneOf,
  numberPlane,
  regionsOf,
  shadedAroundClues,
  shading,
  someOf,
  urlCells,
  wholeNumber,
  xClueShaded,
  type Mask,
} from "../core.js";

/** A clue's lengths are the decimal digits of its value, with 9 for a question mark. */
const runLengths = numberPlane("run lengths", { min: -1, max: 9999 });
const ANY = "9";

function runsOfRing(ring: number): number[] {
  const bits = ring.toString(2).padStart(8, "0");
  const gap = Math.max(bits.indexOf("0"), 0);
  return (bits.slice(gap) + bits.slice(0, gap)).match(/1+/g)?.map((run) => run.length) ?? [0];
}

/** By clue and ring of eight neighbours: whether they agree. */
const verdicts = new Map<number, boolean>();

function fits(clue: number, ring: number): boolean {
  let verdict = verdicts.get(clue * 256 + ring);
  if (verdict === undefined) {
    const runs = runsOfRing(ring);
    const lengths = [...String(clue)];
    const take = (length: string): boolean =>
      runs.includes(+length) && runs.splice(runs.indexOf(+length), 1).length > 0;
    verdict = lengths.length === runs.length && lengths.every((length) => length === ANY || take(length));
    verdicts.set(clue * 256 + ring, verdict);
  }
  return verdict;
}

/** The eight neighbours of a cell, clockwise, a bit each. */
function ringOf(cells: Mask, cell: number): number {
  const { cols, rows } = cells.grid;
  const left = cell % cols > 0;
  const right = (cell + 1) % cols > 0;
  const at = (isOnBoard: boolean, other: number, bit: number): number =>
    isOnBoard && other < cols * rows && cells.has(other) ? bit : 0;
  const [above, below] = [cell - cols, cell + cols];
  const top = at(left, above - 1, 1) | at(true, above, 2) | at(right, above + 1, 4) | at(right, cell + 1, 8);
  return top | at(right, below + 1, 16) | at(true, below, 32) | at(left, below - 1, 64) | at(left, cell - 1, 128);
}

const cluesFitRings = certain((scene, report) => {
  const black = shadedAroundClues(scene);
  const cells = clues(scene);
  for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
    const clue = scene.plane(runLengths).at(cell);
    const sure = ringOf(black, cell);
    const open = scene.unfinished ? ringOf(black.possible, cell) & ~sure : 0;
    let added = open;
    while (added !== 0 && !fits(clue, sure | added)) added = (added - 1) & open;
    if (!fits(clue, sure | added) && report.cell(cell)) return;
  }
});

/** For lists of two, three and four lengths: the first code, and the base in which the lengths are added to it. */
const LISTS = [
  { count: 2, first: 360, base: 6 },
  { count: 3, first: 396, base: 4 },
  { count: 4, first: 460, base: 2 },
];

const urlLists = urlCells([runLengths], {
  skip: "g",
  read(char, input) {
    if (!/[a-f]/.test(char)) return [char === "." ? +ANY : char === "9" ? 1111 : wholeNumber(char)];
    const code = 36 * digitOf(char) + input.takeDigits(1, 36);
    const lists = LISTS.map(({ count, first, base }) => digits(code - first, count, base));
    return [Number(lists.find(Boolean)?.replaceAll("0", ANY))];
  },
  write([clue]) {
    if (clue < 10 || clue === 1111) return clue === +ANY ? "." : clue === 1111 ? "9" : String(clue);
    const { first, base } = LISTS[String(clue).length - 2];
    const fitsBase = [...String(clue)].every((length) => length === ANY || (+length > 0 && +length < base));
    return fitsBase ? (first + parseInt(String(clue).replaceAll(ANY, "0"), base)).toString(36) : undefined;
  },
  limit: "a URL has no place for a list of lengths that cannot fit around a cell",
});

const fileCells = fileCluesAndMarks(runLengths, shading, {
  read: (token) =>
    token === "."
      ? Clue.none
      : /^(0|[1-8-](,[1-8-]){0,3})$/.test(token)
        ? +token.replaceAll("-", ANY).replaceAll(",", "")
        : NaN,
  write: (clue) => [...String(clue)].join().replaceAll(ANY, "-"),
});

export const tapa = defineGenre({
  id: "tapa",
  names: { en: "Tapa", ja: "タパ" },
  description: {
    en: "Shade a connected wall that fills no 2×2 square. A clue stays unshaded, and lists in any order the lengths of the shaded runs among its eight neighbours. A question mark is any length.",
    ja: "2×2を埋めない、ひとつながりの黒マスを作ります。ヒントのマスは塗らず、周りの8マスで続く黒マスの長さを順不同で示します。「?」はどの長さでもかまいません。",
  },
  file: [fileCells, filePencilLines()],
  url: [urlLists],
  answer: answerMarks(undefined, { onClues: 2 }),
  rules: [
    [brNoShade, someOf(shadedAroundClues)],
    [cs2x2, no2x2(shadedAroundClues)],
    ["ceTapaNe", cluesFitRings],
    [csDivide, connected(regionsOf(shadedAroundClues))],
    [xClueShaded, noneOf(shadedAroundClues, clues)],
  ],
  messages: {
    ceTapaNe: ["A clue differs from the shaded runs around it.", "ヒントが周りの黒マスの並びと合いません。"],
  },
});
