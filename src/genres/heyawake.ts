import {
  Links,
  allOf,
  answerMarks,
  bkShadeNe,
  brNoShade,
  clues,
  columnsOf,
  connected,
  countIsNumber,
  countWithin,
  csAdjacent,
  cuDivideRB,
  defineGenre,
  fact,
  fileNumbers,
  filePencilLines,
  fileRooms,
  fileShading,
  fileWalls,
  noneAdjacent,
  not,
  regionsOf,
  roomNumbers,
  rooms,
  rowsOf,
  shaded,
  since,
  someOf,
  urlRoomNumbers,
  urlWalls,
  walled,
  xRoomNumbers,
  type Fact,
  type Mask,
} from "../core.js";

const unshaded = not(shaded);

/** The unshaded cells that have a wall, and then another unshaded cell, to their right or below. */
function beforeWall(way: "right" | "down"): Fact<Mask> {
  return fact((scene) => Links.within(unshaded(scene).sure)[way].and(walled(scene)[way]));
}

export const heyawake = defineGenre({
  id: "heyawake",
  aliases: ["heyawacky"],
  names: { en: "Heyawake", ja: "へやわけ" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. A number counts the shaded cells of its room. A straight run of unshaded cells crosses at most one wall.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。数字はその部屋の黒マスの数です。まっすぐ続く白マスが越えてよい境界線は1本までです。",
  },
  fileVersion: 1,
  file: [since(1, fileWalls(), fileRooms()), fileNumbers(roomNumbers), fileShading(), filePencilLines()],
  url: [urlWalls(), urlRoomNumbers()],
  answer: answerMarks(),
  rules: [
    [brNoShade, someOf(shaded)],
    [csAdjacent, noneAdjacent(shaded)],
    [cuDivideRB, connected(regionsOf(unshaded))],
    [bkShadeNe, countIsNumber(rooms, shaded)],
    [
      "bkUnshadeConsecGt3",
      allOf(
        countWithin(rowsOf(unshaded), beforeWall("right"), { max: 1 }),
        countWithin(columnsOf(unshaded), beforeWall("down"), { max: 1 }),
      ),
    ],
    [xRoomNumbers, countWithin(rooms, clues, { max: 1 })],
  ],
  messages: {
    bkUnshadeConsecGt3: [
      "A straight run of unshaded cells crosses two walls.",
      "まっすぐ続く白マスが境界線を2本越えています。",
    ],
  },
});
