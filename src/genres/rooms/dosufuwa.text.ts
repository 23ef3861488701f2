import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Dosun-Fuwari", ja: "ドッスンフワリ" },
  description: {
    en: "Put one balloon (a white circle) and one iron ball (a black circle) in each room. Right above a balloon is the frame, a black cell or another balloon. Right below a ball is the frame, a black cell or another ball. Black cells stay empty.",
    ja: "各部屋に風船（白丸）と鉄球（黒丸）を1つずつ置きます。風船のすぐ上は外枠か黒マスか風船、鉄球のすぐ下は外枠か黒マスか鉄球です。黒マスには何も置きません。",
  },
  shared: [m.xCircleOnBlock],
  messages: {
    bkUCGe2: ["A room holds several balloons.", "部屋に風船が複数あります。"],
    bkSCGe2: ["A room holds several iron balls.", "部屋に鉄球が複数あります。"],
    cuNotTop: ["Nothing keeps a balloon from rising.", "風船を上で止めるものがありません。"],
    csNotBottom: ["Nothing keeps an iron ball from falling.", "鉄球を下で支えるものがありません。"],
    bkNoUC: ["A room lacks its balloon.", "部屋に風船が置かれていません。"],
    bkNoSC: ["A room lacks its iron ball.", "部屋に鉄球が置かれていません。"],
  },
};
