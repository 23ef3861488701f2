import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Number City", ja: "ナンバーシティー" },
  description: {
    en: "Write a number in every cell. Within a room, the cells with one number are connected. A room's numbers go up from 1 without a gap, and each fills fewer cells than the one before. Equal numbers never meet across a wall.",
    ja: "すべてのマスに数字を入れます。部屋の中で、同じ数字のマスはひとつながりになります。部屋の数字は1から飛ばさずに続き、大きい数字ほどマスが少なくなります。壁をはさんで同じ数字は隣り合いません。",
  },
  shared: [m.nmAdjacent, m.nmDivide, m.ceNoNum, m.xClueChanged],
  messages: {
    nmAdjacent: ["Equal numbers meet across a wall.", "壁をはさんで同じ数字が隣り合っています。"],
    nmOrder: [
      "A number fills no fewer cells of its room than the one before.",
      "部屋の中で、数字のマスが1つ前の数字のマスより少なくなっていません。",
    ],
    nmNoSequence: ["The numbers of a room do not go up from 1 without a gap.", "部屋の数字が1から順に続いていません。"],
    nmDivide: [
      "The cells with one number are not connected within their room.",
      "部屋の中で同じ数字のマスがつながっていません。",
    ],
  },
};
