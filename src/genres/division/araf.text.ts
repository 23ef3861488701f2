import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Araf", ja: "相ダ部屋" },
  description: {
    en: "Divide the board into regions with two circles each. A region has more cells than one of its numbers, and fewer than the other. An empty circle stands for any number.",
    ja: "盤面を、丸を2つずつ含む領域に分けます。領域のマス数は、一方の数字より大きく、もう一方より小さくなります。数字のない丸は、どの数字とみなしてもかまいません。",
  },
  shared: [m.bdDeadEnd],
  messages: {
    bkArafEqual: [
      "A region has just as many cells as one of its numbers.",
      "領域のマス数が、どちらかの数字と同じです。",
    ],
    bkArafTooSmall: ["A region has fewer cells than both its numbers.", "領域のマスが、どちらの数字よりも少ないです。"],
    bkArafTooBig: ["A region has more cells than both its numbers.", "領域のマスが、どちらの数字よりも多いです。"],
    bkLessThan2Num: ["A region holds fewer than two circles.", "領域の丸が2つに足りません。"],
    bkMoreThan2Num: ["A region holds more than two circles.", "領域に丸が3つ以上あります。"],
  },
};
