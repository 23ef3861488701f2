import {
  answerMarks,
  bkNoShade,
  bkShadeDivide,
  brNoShade,
  bsSameShape,
  connected,
  countWithin,
  cs2x2,
  csDivide,
  defineGenre,
  fileShading,
  fileWalls,
  hasNeighbour,
  neighboursDiffer,
  no2x2,
  partCount,
  regionsOf,
  rooms,
  sameShape,
  shaded,
  sideContacts,
  someOf,
  unwalled,
  urlWalls,
  type Likeness,
} from "../core.js";

const blocks = regionsOf(shaded, unwalled);
const sameSize: Likeness = (regions) => (a, b) => regions.size(a) === regions.size(b);

export const anymino = defineGenre({
  id: "anymino",
  names: { en: "Anymino", ja: "エニーミノ" },
  description: {
    en: "Shade one connected block in every room. All shaded cells are connected, and fill no 2×2 square. Blocks that share a side differ in shape, however they are turned or mirrored, and each block shares a side with one of its own size.",
    ja: "どの部屋にも、つながった黒マスのブロックを1つ作ります。黒マスは全体でひとつながりになり、2×2を埋めません。辺で接するブロックは、回転や裏返しをしても違う形です。どのブロックも、同じマス数のブロックと辺で接します。",
  },
  file: [fileWalls(), fileShading()],
  url: [urlWalls()],
  answer: answerMarks(),
  rules: [
    [brNoShade, someOf(shaded)],
    [cs2x2, no2x2(shaded)],
    [bkShadeDivide, partCount(rooms, blocks, { max: 1 })],
    [bsSameShape, neighboursDiffer(sideContacts(blocks, { self: true }), sameShape())],
    [csDivide, connected(regionsOf(shaded))],
    ["bkNoChain", hasNeighbour(sideContacts(blocks), sameSize)],
    [bkNoShade, countWithin(rooms, shaded, { min: 1 })],
  ],
  messages: {
    bkNoChain: ["A block touches no block of its own size.", "同じマス数のブロックに接していないブロックがあります。"],
  },
});
