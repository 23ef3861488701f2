import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "School Trip", ja: "修学旅行の夜" },
  description: {
    en: "Lay beds of two cells, each with a pillow at one end, and shade all other cells without a circle. The shaded cells are connected and fill no 2×2 square, and every bed shares a side with one. No upright bed has its pillow at the top. A number counts the pillows beside it.",
    ja: "片方に枕のある2マスの布団を敷き、丸のない残りのマスをすべて塗ります。黒マスはひとつながりで2×2を埋めず、どの布団も黒マスと辺で接します。縦の布団の枕を上側に置いてはいけません。数字は、上下左右にある枕の数です。",
  },
  shared: [m.cs2x2, m.csDivide, m.ceEmpty],
  messages: {
    kitamakura: ["An upright bed has its pillow at the top.", "縦の布団の枕が上側にあります。"],
    nmPillowGt: ["A number has too many pillows beside it.", "数字の隣の枕が多すぎます。"],
    futonHalf: ["A bed has only one cell.", "1マスしかない布団があります。"],
    futonMidPos: ["A bed shares no side with a shaded cell.", "黒マスに接していない布団があります。"],
    nmPillowLt: ["A number has too few pillows beside it.", "数字の隣の枕が足りません。"],
    xBedBroken: ["Half of a bed does not meet its other half.", "布団の半分が、もう半分とつながっていません。"],
    xClueCovered: ["A bed or shading covers a circle.", "丸のマスが布団か黒マスになっています。"],
  },
};
