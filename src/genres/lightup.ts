import {
  allOf,
  answerMarks,
  cellPlane,
  clues,
  cluesCountNeighbours,
  columnsOf,
  countWithin,
  coveredBy,
  defineGenre,
  drawn,
  fact,
  fileCluesAndMarks,
  fileGrid,
  noneOf,
  not,
  numberPlane,
  pencil,
  rowsOf,
  tokenList,
  urlSmallNumbers,
} from "../core.js";

const lights = cellPlane("lights", "lights", "answer", 2);
const lamps = drawn(lights, clues);
const floor = not(clues);
const rows = rowsOf(floor);
const columns = columnsOf(floor);

const lit = fact((scene) =>
  rows(scene)
    .meeting(lamps(scene).possible)
    .or(columns(scene).meeting(lamps(scene).possible)),
);

export const lightup = defineGenre({
  id: "lightup",
  urlId: "akari",
  aliases: ["bijutsukan"],
  names: { en: "Akari", ja: "美術館" },
  description: {
    en: "Put lights on white cells so that every white cell is lit. A light shines along its row and column as far as a black cell, and never on another light. A number counts the lights beside it.",
    ja: "すべての白マスが照らされるように、白マスに明かりを置きます。光は縦横に黒マスまで届き、ほかの明かりには当たりません。数字は、辺で接するマスの明かりの数です。",
  },
  file: [
    fileCluesAndMarks(numberPlane("block numbers"), lights),
    fileGrid([pencil], tokenList(". -"), { optional: true }),
  ],
  url: [urlSmallNumbers()],
  answer: answerMarks(lights, { onClues: 2 }),
  rules: [
    ["akariDup", allOf(countWithin(rows, lamps, { max: 1 }), countWithin(columns, lamps, { max: 1 }))],
    ["nmAkariNe", cluesCountNeighbours(lamps)],
    ["ceDark", coveredBy(floor, lit)],
    ["xLightOnBlock", noneOf(lamps, clues)],
  ],
  messages: {
    akariDup: ["Two lights shine on each other.", "明かりどうしが照らし合っています。"],
    nmAkariNe: ["A number differs from the count of lights beside it.", "数字が隣の明かりの数と合いません。"],
    ceDark: ["A cell is not lit.", "光の届かないマスがあります。"],
    xLightOnBlock: ["A light stands on a black cell.", "黒マスに明かりが置かれています。"],
  },
});
