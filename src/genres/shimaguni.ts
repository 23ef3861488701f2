import {
  CANDIDATES,
  answerMarks,
  bkNoShade,
  bkShadeDivide,
  bkShadeNe,
  cbShade,
  cellsWith,
  clues,
  countIsNumber,
  countWithin,
  defineGenre,
  fileGrid,
  fileNumbers,
  fileRooms,
  fileShading,
  fileWalls,
  neighboursDiffer,
  noPairAcrossWall,
  partCount,
  regionsOf,
  roomNumbers,
  rooms,
  shaded,
  sideContacts,
  since,
  tokenTable,
  unwalled,
  urlRoomNumbers,
  urlWalls,
  xRoomNumbers,
  type Likeness,
} from "../core.js";

const islands = regionsOf(shaded, unwalled);
const candidates = fileGrid([], tokenTable({ ".": [] }), { optional: true, suffix: CANDIDATES });

const sameShadedCount: Likeness = (regions, scene) => {
  const least = regions.tally(shaded(scene));
  const most = regions.tally(shaded(scene).possible);
  return (a, b) => least.at(a) > 0 && least.at(a) === most.at(b) && least.at(b) === most.at(a);
};

export const shimaguni = defineGenre({
  id: "shimaguni",
  names: { en: "Shimaguni", ja: "島国" },
  description: {
    en: "Shade one connected island in every room. A number is the size of its room's island. Islands never touch across a wall, and the islands of neighbouring rooms differ in size.",
    ja: "どの部屋にも、つながった黒マスの島を1つ作ります。数字はその部屋の島のマス数です。島は境界線をはさんで接さず、隣り合う部屋の島はマス数が違います。",
  },
  fileVersion: 1,
  file: [since(1, fileWalls(), fileRooms()), fileNumbers(roomNumbers), fileShading(), candidates],
  url: [urlWalls(), urlRoomNumbers()],
  answer: answerMarks(),
  rules: [
    [cbShade, noPairAcrossWall(shaded)],
    [bkShadeDivide, partCount(rooms, islands, { max: 1 })],
    [bkShadeNe, countIsNumber(rooms, shaded)],
    ["bsEqShade", neighboursDiffer(sideContacts(rooms), sameShadedCount)],
    [bkNoShade, countWithin(rooms, shaded, { min: 1, unless: cellsWith(roomNumbers, 0) })],
    [xRoomNumbers, countWithin(rooms, clues, { max: 1 })],
  ],
  messages: {
    bsEqShade: ["Neighbouring rooms have equally many shaded cells.", "隣り合う部屋の黒マスの数が同じです。"],
  },
});
