import {
  Direction,
  answerMarks,
  bkNoShade,
  bkShadeDivide,
  bsSameShape,
  connected,
  countWithin,
  cs2x2,
  csDivide,
  defineGenre,
  edgeOf,
  filePencilLines,
  fileRooms,
  fileShading,
  fileWalls,
  neighbourOf,
  neighboursDiffer,
  no2x2,
  partCount,
  regionsOf,
  rooms,
  sameShape,
  shaded,
  sideContacts,
  since,
  unwalled,
  urlWalls,
  walls,
  type UrlSection,
} from "../core.js";

const pieces = regionsOf(shaded, unwalled);
const packedWalls = urlWalls();

/** With the flag "d", an old URL names each cell's room with one character. Cells past its end form a room. */
const urlRooms: UrlSection = {
  read(input) {
    if (!input.flags.includes("d")) return packedWalls.read(input);
    const { scene } = input;
    const names: string[] = [];
    for (let cell = 0; cell < scene.cols * scene.rows; cell++) {
      names.push(input.peek() && input.take());
      for (const direction of [Direction.up, Direction.left]) {
        const other = neighbourOf(scene, cell, direction);
        if (other >= 0 && names[other] !== names[cell]) scene.plane(walls).set(edgeOf(scene, cell, direction), 1);
      }
    }
  },
  write: (scene) => packedWalls.write(scene),
};

export const lits = defineGenre({
  id: "lits",
  names: { en: "LITS", ja: "LITS" },
  description: {
    en: "Shade one tetromino in every room. All shaded cells are connected, and fill no 2×2 square. Tetrominoes that share a side differ in shape, however they are turned or mirrored.",
    ja: "どの部屋にも、4マスつながった黒マス（テトロミノ）を1つ作ります。黒マスは全体でひとつながりになり、2×2を埋めません。辺で接するテトロミノは、回転や裏返しをしても違う形です。",
  },
  fileVersion: 1,
  file: [since(1, fileWalls(), fileRooms()), fileShading(), filePencilLines()],
  url: [urlRooms],
  urlOnlyFlags: "cd",
  answer: answerMarks(),
  rules: [
    [cs2x2, no2x2(shaded)],
    ["bkShadeGt4", countWithin(rooms, shaded, { max: 4 })],
    [bkShadeDivide, partCount(rooms, pieces, { max: 1 })],
    [bsSameShape, neighboursDiffer(sideContacts(pieces), sameShape({ size: 4 }))],
    [csDivide, connected(regionsOf(shaded))],
    [bkNoShade, countWithin(rooms, shaded, { min: 1 })],
    ["bkShadeLt4", countWithin(rooms, shaded, { min: 4 })],
  ],
  messages: {
    bkShadeGt4: ["A room has more than four shaded cells.", "部屋の黒マスが4つより多いです。"],
    bkShadeLt4: ["A room has fewer than four shaded cells.", "部屋の黒マスが4つより少ないです。"],
  },
});
