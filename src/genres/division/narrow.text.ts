import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Narrowfence", ja: "Narrowfence" },
  description: {
    en: "Divide the white cells into regions with one symbol each. No region is a rectangle. Regions with the same symbol differ in shape, however they are turned or mirrored, and never fill a 2×2 square, alone or together.",
    ja: "白マスを、記号が1つずつ入る領域に分けます。長方形や正方形の領域は作れません。同じ記号の領域は、回転や裏返しをしても違う形で、1つでも合わせても2×2のマスを埋めません。",
  },
  shared: [m.bkNoNum, m.bkNumGe2, m.bdDeadEnd, m.bkRect, m.nmSame2x2],
  messages: {
    nmSame2x2: ["Regions of one symbol fill a 2×2 square.", "同じ記号の領域が2×2のマスを埋めています。"],
    bkSameShape: ["Two regions of one symbol are alike in shape.", "同じ記号の領域に同じ形のものがあります。"],
    bkNoNum: ["A region lacks a symbol.", "記号のない領域があります。"],
    bkRect: ["A region is a rectangle.", "領域が長方形です。"],
    bkNumGe2: ["A region holds several symbols.", "領域に記号が2つ以上あります。"],
    bdDeadEnd: [
      "Three of the four edges at a corner are marked as having no wall.",
      "1つの点に集まる4本の辺のうち3本に、境界線がないという印があります。",
    ],
    xSymbolOnBlock: ["A symbol lies on a black cell.", "黒マスに記号があります。"],
  },
};
