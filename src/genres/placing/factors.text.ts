import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Rooms of Factors", ja: "因子の部屋" },
  description: {
    en: "Fill every cell with a number from 1 to the board's longer side, so that none repeats in a row or a column. A room's clue is the product of its numbers.",
    ja: "どの行や列でも重ならないように、すべてのマスに数字を入れます。数字は1以上で、上限は盤面の長いほうの辺のマス数です。部屋の小さな数字は、その部屋に入る数字の積です。",
  },
  shared: [m.nmDupRow, m.ceNoNum, m.xNumberRange, m.xRoomNumbers],
  messages: {
    nmProduct: ["The product of a room's numbers differs from its clue.", "部屋の数字の積がヒントと合いません。"],
    xRoomNumbers: ["A room holds more than one clue.", "部屋にヒントが2つ以上あります。"],
  },
};
