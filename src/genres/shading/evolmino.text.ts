import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Evolmino", ja: "シンカミノ" },
  description: {
    en: "Put squares in some white cells. Squares that share sides form a block, and exactly one square of each block lies on an arrow. Every arrow meets at least two blocks. From its tail to its head, each block is the one before it, neither turned nor mirrored, with one more square.",
    ja: "いくつかの白マスに四角を置きます。辺でつながった四角がブロックで、どのブロックもちょうど1マスが矢印に乗ります。どの矢印にもブロックが2つ以上乗ります。矢印の根元から先へ向かって、各ブロックは1つ前のブロックを回転も反転もせずに四角を1つ足した形になります。",
  },
  messages: {
    arInvalid: [
      "An arrow does not run from one tail to one head.",
      "根元から先まで1本につながっていない矢印があります。",
    ],
    bsArrowGt2: ["A block has more than one square on arrows.", "2マス以上が矢印に乗っているブロックがあります。"],
    bsNoArrow: ["A block lies on no arrow.", "矢印に乗っていないブロックがあります。"],
    arBlockLt2: ["An arrow meets fewer than two blocks.", "ブロックが2つ以上乗っていない矢印があります。"],
    bsNotEvol: [
      "A block is not the one before it with one more square.",
      "1つ前のブロックに四角を1つ足した形になっていないブロックがあります。",
    ],
    xSquareOnBlock: ["A square lies on a black cell.", "黒マスに四角が置かれています。"],
  },
};
