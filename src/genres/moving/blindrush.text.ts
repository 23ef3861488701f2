import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Blind Rush", ja: "猪突猛進" },
  description: {
    en: "Move every circle in a straight line that crosses no other and passes through no circle. It may break through walls, as many as its number says, and it stops facing a wall or the frame. Walls that meet inside the board count as one, and each is broken through exactly once.",
    ja: "すべての丸をまっすぐに動かします。動かした線は交差せず、ほかの丸も通りません。丸は数字の回数だけ壁を破り、壁か外枠の手前で止まります。盤面の中でつながっている壁は1枚と数え、どの壁もちょうど1回破られます。",
  },
  shared: [m.lnBranch, m.lnCross, m.nmConnected, m.laOnNum, m.laIsolate, m.brNoLine, m.laCurve, m.laLenNe, m.nmNoMove],
  messages: {
    ...moveMessages("circle", "circles", "丸"),
    laLenNe: [
      "A number differs from the count of walls that its circle breaks.",
      "数字が丸の破った壁の数と合いません。",
    ],
    laWallStop: ["A circle stops with no wall ahead.", "丸が壁のない所で止まっています。"],
    bdPierceGt1: ["A wall is broken more than once.", "2回以上破られた壁があります。"],
    bdPierceLt1: ["A wall is left unbroken.", "破られていない壁があります。"],
    nmNoMove: ["A circle has not moved.", "動いていない丸があります。"],
  },
};
