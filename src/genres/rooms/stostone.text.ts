import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Stostone", ja: "ストストーン" },
  description: {
    en: "Shade one connected stone in every room. A number is the size of its room's stone. Stones never touch across a wall. When they all fall straight down, keeping their shapes, they fill exactly the lower half of the board.",
    ja: "どの部屋にも、つながった黒マスの石を1つ作ります。数字はその部屋の石のマス数です。石は境界線をはさんで接しません。すべての石を形のまま真下に落とすと、盤面の下半分がちょうど埋まります。",
  },
  shared: [m.cbShade, m.bkShadeDivide, m.bkShadeNe, m.bkNoShade, m.xRoomNumbers],
  messages: {
    csUpper: ["A fallen stone still reaches into the upper half.", "落とした石が上半分にはみ出します。"],
    cuLower: ["The fallen stones leave a gap in the lower half.", "石を落としても下半分にすき間が残ります。"],
  },
};
