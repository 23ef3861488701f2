import {
  answerMarks,
  bankFormat,
  bankRules,
  cellPlane,
  cellsWith,
  connected,
  coveredBy,
  cuDivide,
  defineGenre,
  drawn,
  fileGrid,
  fileShading,
  noneOf,
  not,
  regionsOf,
  shading,
  tokenList,
  urlPacked,
  type UrlSection,
} from "../core.js";

const circles = cellPlane("pearls", "pearls", "clue", 2);
const whiteCircles = cellsWith(circles, 1);
const black = drawn(shading, whiteCircles);
const pieces = bankRules(regionsOf(black));

const bank = bankFormat({
  p: "337k 15v 24as 24bo 23fg 337i 23rg 334u 335s 33bk 24bk 337o",
  t: "14u 23bg 22u 23f 23eg",
  d: "14u 14u 23bg 23bg 22u 22u 23f 23f 23eg 23eg",
  z: "",
});

const packedCircles = urlPacked(circles, { base: 3 });

/** A URL with no circles may go straight to its bank. */
const urlCircles: UrlSection = {
  read: (input) => (input.peek() === "/" ? undefined : packedCircles.read(input)),
  write: (scene) => packedCircles.write(scene),
};

export const statuepark = defineGenre({
  id: "statuepark",
  names: { en: "Statue Park", ja: "スタチューパーク" },
  description: {
    en: "Place every piece of the bank once, turned or mirrored as needed. Pieces never share a side, and the cells between them stay connected. Pieces cover every black circle and no white one.",
    ja: "用意されたピースをすべて1回ずつ置きます。回転や裏返しは自由です。ピースは辺で接さず、残りのマスはひとつながりになります。黒丸は必ずピースで覆い、白丸は覆いません。",
  },
  file: [bank.filePieces, fileGrid([circles], tokenList(". 1 2")), fileShading(), bank.fileTicks],
  url: [urlCircles, bank.urlPieces],
  fillDefaults({ extras }) {
    extras.bank ??= bank.preset("p");
  },
  answer: answerMarks(),
  rules: [
    ["circleShade", noneOf(black, whiteCircles)],
    [cuDivide, connected(regionsOf(not(black)))],
    ["bankGt", pieces.noSurplus],
    ["bankInvalid", pieces.noStranger],
    ["circleUnshade", coveredBy(cellsWith(circles, 2), black)],
    ["bankLt", pieces.noneLeft],
  ],
  messages: {
    circleShade: ["A piece covers a white circle.", "ピースが白丸を覆っています。"],
    bankGt: ["A piece is placed more often than the bank has it.", "用意された数より多く置かれたピースがあります。"],
    bankInvalid: ["A block is none of the bank's pieces.", "用意されたどのピースとも違う形があります。"],
    circleUnshade: ["No piece covers a black circle.", "ピースに覆われていない黒丸があります。"],
    bankLt: ["A piece of the bank is not placed.", "置かれていないピースが残っています。"],
  },
});
