import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Lohkous", ja: "Lohkous" },
  description: {
    en: "Divide the board into regions with one clue each. A clue lists, once each, all the lengths of the unbroken rows and columns of cells in its region. A question mark stands for one more length. Every wall lies between two regions.",
    ja: "盤面を、ヒントが1つずつ入る領域に分けます。ヒントは、その領域で縦や横にまっすぐ続くマスの長さを、重複なくすべて並べたものです。「?」はほかの長さ1つを表します。境界線は必ず2つの領域の間に引きます。",
  },
  shared: [m.ceNoNum, m.bdUnused, m.bkNumGe2],
  messages: {
    ceNoNum: ["A region holds no clue.", "ヒントのない領域があります。"],
    bkUnknown: [
      "A region has a row or a column of a length that its clue does not list.",
      "ヒントにない長さの並びが領域にあります。",
    ],
    nmMissing: ["A clue lists a length that its region lacks.", "ヒントにある長さの並びが領域にありません。"],
  },
};
