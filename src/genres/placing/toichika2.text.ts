import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Toichika 2", ja: "遠い誓い２" },
  description: {
    en: "Put one number in each room: the room's clue, if it has one. Every number has just one equal in its row and column together. Between the two lie that many cells, all empty, and their rooms share no side.",
    ja: "どの部屋にも数字を1つ入れます。ヒントのある部屋にはその数字が入ります。どの数字にも、同じ行か列に同じ数字がちょうど1つあります。2つの間にはその数だけ空きマスが並び、2つの部屋は辺を接しません。",
  },
  shared: [m.bkNumGe2, m.bkNoNum, m.xNumberRange, m.xRoomNumbers, m.arAdjPair, m.arAlone, m.arDistance, m.nmTripRow],
  messages: {
    bkNumGe2: ["More than one number is written in a room.", "部屋に数字が2つ以上書かれています。"],
    arAdjPair: ["The two numbers of a pair lie in neighbouring rooms.", "ペアの数字が隣どうしの部屋にあります。"],
    bkClue: ["A number differs from its room's clue.", "数字が部屋のヒントと違います。"],
    arDistance: [
      "The count of cells between a pair differs from its number.",
      "ペアの間のマス数がその数字と違います。",
    ],
    arBlocked: ["Another number stands between a pair.", "ペアの間にほかの数字があります。"],
    nmTripRow: ["A row or a column holds one number three times or more.", "行か列に同じ数字が3つ以上あります。"],
    nmDupRowCol: [
      "A number has an equal in its row and another in its column.",
      "数字と同じものが行にも列にもあります。",
    ],
    arAlone: ["A number has no partner in its row or column.", "数字の行にも列にもペアの相手がありません。"],
    bkNoNum: ["No number is written in a room.", "部屋に数字が書かれていません。"],
    xRoomNumbers: ["A room holds more than one clue.", "部屋にヒントが2つ以上あります。"],
  },
};
