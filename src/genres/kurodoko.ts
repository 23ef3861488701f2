import {
  answerMarks,
  brNoShade,
  clues,
  cluesCountView,
  connected,
  csAdjacent,
  cuDivideRB,
  defineGenre,
  fileNumbers,
  filePencilLines,
  fileShading,
  nmSumViewNe,
  noneAdjacent,
  noneOf,
  not,
  numberPlane,
  regionsOf,
  shadedAroundClues,
  someOf,
  urlNumbers,
  xClueShaded,
} from "../core.js";

const unshaded = not(shadedAroundClues);

export const kurodoko = defineGenre({
  id: "kurodoko",
  names: { en: "Kurodoko", ja: "黒どこ" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. A circle stays unshaded, and its number counts the unshaded cells in sight along its row and column, itself included.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。丸のマスは塗りません。数字は、そのマスを含めて縦横に見通せる白マスの数です。",
  },
  file: [fileNumbers(numberPlane("circled numbers")), fileShading(), filePencilLines()],
  url: [urlNumbers()],
  answer: answerMarks(undefined, { onClues: 2 }),
  rules: [
    [brNoShade, someOf(shadedAroundClues)],
    [csAdjacent, noneAdjacent(shadedAroundClues)],
    [cuDivideRB, connected(regionsOf(unshaded))],
    [nmSumViewNe, cluesCountView(unshaded)],
    [xClueShaded, noneOf(shadedAroundClues, clues)],
  ],
});
