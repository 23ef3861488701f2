import {
  answerLines,
  brNoLine,
  cellsWith,
  certain,
  defineGenre,
  drawnAlong,
  endsOf,
  fences,
  fileFlag,
  fileLines,
  fileNumbers,
  filePencil,
  lnBranch,
  lnCross,
  lnDeadEnd,
  lnPlLoop,
  noBranch,
  noCrossing,
  noDeadEnd,
  noneOf,
  not,
  numbers,
  oneLoop,
  since,
  someLine,
  urlSmallNumbers,
  whenFlag,
  xNumberRange,
  type Links,
} from "../core.js";

const loop = drawnAlong(fences);
const countable = cellsWith(numbers, 0, 4);

/** The lines around a cell, whose top left corner is given. */
function sidesAt({ right, down }: Links, corner: number): number {
  return +right.has(corner) + +right.has(corner + right.grid.cols) + +down.has(corner) + +down.has(corner + 1);
}

const cluesCountSides = certain((scene, report) => {
  const sure = loop(scene);
  const { possible } = sure;
  const values = scene.plane(numbers);
  const cells = countable(scene);
  for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
    const corner = cell + ((cell / scene.cols) | 0);
    const least = sidesAt(sure, corner);
    if (least === values.at(cell) || (least < values.at(cell) && sidesAt(possible, corner) >= values.at(cell)))
      continue;
    if (report.cell(cell)) return;
  }
});

export const slither = defineGenre({
  id: "slither",
  aliases: ["slitherlink"],
  names: { en: "Slitherlink", ja: "スリザーリンク" },
  description: {
    en: "Draw one loop along the edges, without branches or crossings. A number counts the sides of its cell that the loop uses.",
    ja: "マスの辺に沿って、枝分かれも交差もない輪を1つ作ります。数字は、そのマスの辺のうち輪が通る本数です。",
  },
  flags: [{ letter: "f", description: { en: "The loop visits every dot.", ja: "輪はすべての点を通ります。" } }],
  fileVersion: 1,
  file: [fileFlag("f"), fileNumbers(), since(1, filePencil()), fileLines(fences)],
  url: [urlSmallNumbers()],
  answer: answerLines(fences),
  rules: [
    [brNoLine, someLine(loop)],
    [lnBranch, noBranch(loop)],
    [lnCross, noCrossing(loop)],
    ["nmLineNe", cluesCountSides],
    [lnPlLoop, oneLoop(loop)],
    [lnDeadEnd, noDeadEnd(loop)],
    ["cxNoLine", whenFlag("f", noneOf(not(endsOf(loop))))],
    [xNumberRange, noneOf(cellsWith(numbers, 5, Infinity))],
  ],
  messages: {
    nmLineNe: ["A number differs from the count of lines around it.", "数字が周りの線の本数と合いません。"],
    cxNoLine: ["The loop misses a dot.", "輪が通らない点があります。"],
  },
});
