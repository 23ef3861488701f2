import {
  Exits,
  allCells,
  answerLines,
  both,
  brNoLine,
  cellsWith,
  coveredBy,
  defineGenre,
  fact,
  fileFlag,
  fileGrid,
  fileLines,
  filled,
  lnBranch,
  lnCross,
  lnDeadEnd,
  lnPlLoop,
  noBranch,
  noCrossing,
  noDeadEnd,
  noExits,
  oneLoop,
  pearls,
  someLine,
  steps,
  tokenList,
  urlPacked,
  visited,
  whenFlag,
  type Mask,
  type Scene,
} from "../core.js";

const white = cellsWith(pearls, 1);
const black = cellsWith(pearls, 2);

/** The cells from which a line leads to one that it leaves by `exits`: a mask for each direction. */
function leadingTo(scene: Scene, exits: number): Mask[] {
  const { right, down } = steps(scene);
  const targets = steps(scene).withExits(exits);
  const leftwards = right.and(targets).beside(-1, 0);
  const upwards = down.and(targets).beside(0, -1);
  return [upwards, down.and(targets.beside(0, 1)), leftwards, right.and(targets.beside(1, 0))];
}

const besideTurn = fact((scene) => leadingTo(scene, Exits.turn).reduce((some, next) => some.or(next)));

const betweenStraights = fact((scene) => {
  const [up, down, left, right] = leadingTo(scene, Exits.straight);
  return up
    .and(down)
    .or(left.and(right))
    .or(up.or(down).and(left.or(right)));
});

const PASSING = Exits.straight | Exits.turn;

export const mashu = defineGenre({
  id: "mashu",
  aliases: ["masyu", "pearl"],
  names: { en: "Masyu", ja: "ましゅ" },
  description: {
    en: "Draw one loop through every pearl, without branches or crossings. It goes straight through a white pearl and turns in at least one of the two cells next to it. It turns on a black pearl and goes straight through both cells next to it.",
    ja: "すべての丸を通る、枝分かれも交差もない輪を1つ作ります。白丸では直進し、前後のマスの少なくとも一方で曲がります。黒丸では曲がり、前後のマスでは直進します。",
  },
  flags: [{ letter: "f", description: { en: "The loop visits every cell.", ja: "輪はすべてのマスを通ります。" } }],
  file: [fileFlag("f"), fileGrid([pearls], tokenList(". 1 2 -")), fileLines()],
  url: [urlPacked(pearls, { base: 3, lossy: true })],
  answer: answerLines(),
  rules: [
    [brNoLine, someLine(steps)],
    [lnBranch, noBranch(steps)],
    [lnCross, noCrossing(steps)],
    ["mashuWCurve", noExits(steps, Exits.turn, white)],
    ["mashuBStrig", noExits(steps, Exits.straight, black)],
    ["mashuBCvNbr", noExits(steps, PASSING, both(black, besideTurn))],
    ["mashuWStNbr", noExits(steps, PASSING, both(white, betweenStraights))],
    ["mashuOnLine", coveredBy(filled(pearls), visited)],
    [lnDeadEnd, noDeadEnd(steps)],
    ["ceNoLine", whenFlag("f", coveredBy(allCells, visited))],
    [lnPlLoop, oneLoop(steps)],
  ],
  messages: {
    mashuWCurve: ["The line turns on a white pearl.", "線が白丸で曲がっています。"],
    mashuBStrig: ["The line goes straight through a black pearl.", "線が黒丸をまっすぐ通っています。"],
    mashuBCvNbr: ["The line turns right next to a black pearl.", "線が黒丸のすぐ隣で曲がっています。"],
    mashuWStNbr: ["The line turns on neither side of a white pearl.", "線が白丸の前後どちらでも曲がっていません。"],
    mashuOnLine: ["The loop misses a pearl.", "輪が通らない丸があります。"],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
  },
});
