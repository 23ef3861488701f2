import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Goishi", ja: "碁石ひろい" },
  description: {
    en: "Pick up all the stones, and number them from 1 in that order. From each stone, go along its row or column to the first stone that still lies there. You may go straight on or turn, but never go back the way you came.",
    ja: "碁石をすべて拾い、拾った順に1から番号をつけます。拾った場所から縦か横に進み、最初に出会った碁石を拾います。直進しても曲がってもかまいませんが、来た方向へは引き返せません。",
  },
  shared: [m.xNumberRange],
  messages: {
    brNoStone: ["The board has no stone.", "碁石が1つも置かれていません。"],
    goishiRemains: ["A stone is not picked up.", "まだ拾っていない碁石が残っています。"],
    xNumberOffStone: ["A number stands where there is no stone.", "碁石のない場所に番号があります。"],
    xNumberRange: [
      "A number is not between 1 and the count of stones.",
      "番号が1から碁石の個数までの範囲にありません。",
    ],
    xTurnTwice: ["A number is used twice.", "同じ番号が2回使われています。"],
    xStoneOrder: [
      "A stone is not the first ahead of the one before it, or to its side.",
      "前の碁石から直進するか曲がって最初に出会う碁石ではありません。",
    ],
  },
};
