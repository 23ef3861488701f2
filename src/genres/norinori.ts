import {
  answerMarks,
  bkNoShade,
  countWithin,
  csGt2,
  csLt2,
  defineGenre,
  everyRegion,
  filePencilLines,
  fileRooms,
  fileShading,
  fileWalls,
  regionsOf,
  rooms,
  shaded,
  since,
  sizeWithin,
  urlWalls,
} from "../core.js";

const dominoes = regionsOf(shaded);

export const norinori = defineGenre({
  id: "norinori",
  names: { en: "Norinori", ja: "のりのり" },
  description: {
    en: "Shade two cells in every room. Each shaded cell shares a side with exactly one other, in its own room or not.",
    ja: "どの部屋も2マスずつ塗ります。どの黒マスも、部屋に関係なく、ちょうど1つの黒マスと辺で接します。",
  },
  fileVersion: 1,
  file: [since(1, fileWalls(), fileRooms()), fileShading(), filePencilLines()],
  url: [urlWalls()],
  urlOnlyFlags: "cd",
  answer: answerMarks(),
  rules: [
    [csGt2, sizeWithin(dominoes, { max: 2 })],
    ["bkShadeGt2", countWithin(rooms, shaded, { max: 2 })],
    [csLt2, sizeWithin(dominoes, { min: 2 })],
    ["bkShadeLt2", everyRegion(rooms, ({ count }) => count !== 1, { filter: shaded })],
    [bkNoShade, countWithin(rooms, shaded, { min: 1 })],
  ],
  messages: {
    bkShadeGt2: ["A room has more than two shaded cells.", "部屋の黒マスが2つより多いです。"],
    bkShadeLt2: ["A room lacks its second shaded cell.", "部屋の黒マスが1つしかありません。"],
  },
});
