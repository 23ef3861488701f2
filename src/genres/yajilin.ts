import {
  Clue,
  Exits,
  anNoArrow,
  anShadeNe,
  answerLines,
  answerMarks,
  arrowsCount,
  clues,
  coveredBy,
  csAdjacent,
  defineGenre,
  either,
  fact,
  fileArrowNumbers,
  fileFlag,
  fileLines,
  fileShading,
  lines,
  lnBranch,
  lnCross,
  lnDeadEnd,
  lnPlLoop,
  noBranch,
  noCrossing,
  noDeadEnd,
  noneAdjacent,
  noneOf,
  not,
  numberPlane,
  numbersHaveArrows,
  oneLoop,
  shadedAroundClues,
  shading,
  someLine,
  steps,
  urlArrowNumbers,
  visited,
  whenFlag,
  xClueShaded,
  xNoLoop,
} from "../core.js";

const arrowNumbers = numberPlane("numbers", { min: Clue.empty });

/** The cells inside the lines, by the parity of those to their left. None unless all lines are closed loops. */
const inside = fact((scene) => {
  const { down } = steps(scene);
  const cells = scene.grid.emptyMask();
  if (
    steps(scene)
      .withExits(Exits.one | Exits.three | Exits.four)
      .next(0) >= 0
  )
    return cells;
  // Every row is crossed an even number of times, so the lines pair up within it.
  for (let from = down.next(0); from >= 0;) {
    const to = down.next(from + 1);
    for (let cell = from + 1; cell <= to; cell++) cells.add(cell + scene.cols);
    from = down.next(to + 1);
  }
  return cells;
});

export const yajilin = defineGenre({
  id: "yajilin",
  aliases: ["yajirin"],
  names: { en: "Yajilin", ja: "ヤジリン" },
  description: {
    en: "Shade cells that never share a side, and draw one loop through all the other cells but the clues, without branches or crossings. A clue stays unshaded, and counts the shaded cells in its arrow's direction.",
    ja: "辺で接しないように黒マスを置き、ヒント以外の残りのマスをすべて通る、枝分かれも交差もない輪を1つ作ります。ヒントのマスは塗らず、数字は矢印の方向にある黒マスの数です。",
  },
  flags: [
    {
      letter: "o",
      description: { en: "All shaded cells lie outside the loop.", ja: "黒マスはすべて輪の外側にあります。" },
    },
  ],
  urlOnlyFlags: "b",
  file: [fileFlag("o"), fileArrowNumbers(arrowNumbers), fileShading(), fileLines()],
  url: [urlArrowNumbers(arrowNumbers)],
  answer: { ...answerLines(lines, shading), ...answerMarks(undefined, { onClues: 2 }) },
  rules: [
    [lnBranch, noBranch(steps)],
    [lnCross, noCrossing(steps)],
    ["lnOnShade", noneOf(shadedAroundClues, visited)],
    [csAdjacent, noneAdjacent(shadedAroundClues)],
    [lnDeadEnd, noDeadEnd(steps)],
    [anShadeNe, arrowsCount(shadedAroundClues)],
    [lnPlLoop, oneLoop(steps)],
    ["ceEmpty", coveredBy(not(clues), either(shadedAroundClues, visited))],
    ["shInside", whenFlag("o", noneOf(shadedAroundClues, inside))],
    [anNoArrow, numbersHaveArrows],
    [xClueShaded, noneOf(shadedAroundClues, clues)],
    ["xLineOnClue", noneOf(visited, clues)],
    [xNoLoop, someLine(steps)],
  ],
  messages: {
    lnOnShade: ["The line enters a shaded cell.", "線が黒マスに入っています。"],
    ceEmpty: ["A cell is neither shaded nor on the loop.", "黒マスでもなく輪も通らないマスがあります。"],
    shInside: ["A shaded cell lies inside the loop.", "黒マスが輪の内側に入っています。"],
    xLineOnClue: ["The line enters a clue cell.", "線がヒントのマスに入っています。"],
  },
});
