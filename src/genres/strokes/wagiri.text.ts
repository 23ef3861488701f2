import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Wagiri", ja: "ごきげんななめ・輪切" },
  description: {
    en: "Draw one diagonal in every cell. A number counts the diagonals that end at its corner. The diagonal of a cell with 輪 is part of a ring, and that of a cell with 切 is part of none.",
    ja: "すべてのマスに斜めの線を1本ずつ引きます。数字は、その点に集まる線の本数です。「輪」のマスの線は輪の一部になり、「切」のマスの線はどの輪にも含まれません。",
  },
  shared: [m.ceNoSlash, m.crConnSlNe],
  messages: {
    slLoopGiri: ["A ring runs through a cell with 切.", "「切」のマスを輪が通っています。"],
    slNotLoopWa: ["No ring runs through a cell with 輪.", "「輪」のマスの線が輪になっていません。"],
  },
};
