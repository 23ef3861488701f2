import {
  answerMarks,
  bkNoNum,
  bkNumGe2,
  bkSizeNe,
  clues,
  cluesGiveSize,
  connected,
  countWithin,
  cs2x2,
  csDivide,
  defineGenre,
  fileCluesAndMarks,
  no2x2,
  noneOf,
  not,
  numbers,
  regionsOf,
  shadedAroundClues,
  urlNumbers,
  xClueShaded,
} from "../core.js";

const islands = regionsOf(not(shadedAroundClues));

export const nurikabe = defineGenre({
  id: "nurikabe",
  names: { en: "Nurikabe", ja: "ぬりかべ" },
  description: {
    en: "Shade a connected sea that fills no 2×2 square. Each island of unshaded cells holds one clue, and a number is its island's size.",
    ja: "2×2を埋めない、ひとつながりの黒マスの海を作ります。白マスの島はどれもヒントを1つ含み、数字はその島のマス数です。",
  },
  file: [fileCluesAndMarks(numbers)],
  url: [urlNumbers()],
  answer: answerMarks(undefined, { onClues: 2 }),
  rules: [
    [cs2x2, no2x2(shadedAroundClues)],
    [bkNoNum, countWithin(islands, clues, { min: 1 })],
    [csDivide, connected(regionsOf(shadedAroundClues))],
    [bkNumGe2, countWithin(islands, clues, { max: 1 })],
    [bkSizeNe, cluesGiveSize(islands)],
    [xClueShaded, noneOf(shadedAroundClues, clues)],
  ],
});
