import {
  answerLines,
  cellsWith,
  certain,
  clues,
  countIsNumber,
  countWithin,
  defineGenre,
  fact,
  fileFlag,
  fileLines,
  fileNumbers,
  filePencil,
  fileRooms,
  fileWalls,
  lnBranch,
  lnCross,
  lnDeadEnd,
  lnPlLoop,
  noBranch,
  noCrossing,
  noDeadEnd,
  noPairAcrossWall,
  noneOf,
  not,
  oneLoop,
  roomNumbers,
  rooms,
  since,
  someLine,
  steps,
  urlRoomNumbers,
  urlWalls,
  visited,
  walled,
  whenFlag,
  xNoLoop,
  xRoomNumbers,
} from "../core.js";

const enteredOnce = certain((scene, report) => {
  const regions = rooms(scene);
  const { right, down } = steps(scene).and(walled(scene));
  const gates = [right, right.beside(-1, 0), down, down.beside(0, -1)].map((cells) => regions.tally(cells));
  for (let room = 1; room <= regions.count; room++) {
    const count = gates[0].at(room) + gates[1].at(room) + gates[2].at(room) + gates[3].at(room);
    if (count > 2 && report.region(regions, room)) return;
  }
});

const zeros = cellsWith(roomNumbers, 0);
const inZeroRooms = fact((scene) => (zeros(scene).next(0) < 0 ? zeros(scene) : rooms(scene).meeting(zeros(scene))));

export const country = defineGenre({
  id: "country",
  names: { en: "Country Road", ja: "カントリーロード" },
  description: {
    en: "Draw one loop, without branches or crossings, that passes through every room exactly once. A number counts the cells that the loop visits in its room. Cells that the loop misses never touch across a wall.",
    ja: "どの部屋もちょうど1回通る、枝分かれも交差もない輪を1つ作ります。数字は、その部屋で輪が通るマスの数です。輪が通らないマスは、境界線をはさんで接しません。",
  },
  flags: [
    { letter: "e", description: { en: "The loop may miss rooms.", ja: "輪が通らない部屋があってもかまいません。" } },
  ],
  fileVersion: 2,
  file: [
    since(1, fileFlag("e", { line: "country_empty", orBlankLine: true })),
    since(2, fileWalls(), fileRooms()),
    fileNumbers(roomNumbers),
    fileLines(),
    filePencil(),
  ],
  url: [urlWalls(), urlRoomNumbers()],
  answer: answerLines(),
  rules: [
    [lnBranch, noBranch(steps)],
    [lnCross, noCrossing(steps)],
    ["bkPassTwice", enteredOnce],
    ["bkLineNe", countIsNumber(rooms, visited, { from: 1 })],
    ["bkNoLine", whenFlag("e", countWithin(rooms, visited, { min: 1 }), false)],
    ["cbNoLine", noPairAcrossWall(not(visited))],
    [lnDeadEnd, noDeadEnd(steps)],
    [lnPlLoop, oneLoop(steps)],
    ["xZeroVisited", noneOf(visited, inZeroRooms)],
    [xRoomNumbers, countWithin(rooms, clues, { max: 1 })],
    [xNoLoop, someLine(steps)],
  ],
  messages: {
    bkPassTwice: ["The loop enters a room more than once.", "輪が同じ部屋に2回以上入っています。"],
    bkLineNe: [
      "A number differs from the count of visited cells in its room.",
      "数字が、部屋で輪が通るマスの数と合いません。",
    ],
    bkNoLine: ["The loop misses a room.", "輪が通らない部屋があります。"],
    cbNoLine: [
      "Two cells that the loop misses touch across a wall.",
      "輪が通らないマスが境界線をはさんで接しています。",
    ],
    xZeroVisited: ["The loop visits a room numbered 0.", "0の部屋を輪が通っています。"],
  },
});
