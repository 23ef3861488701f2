import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Oyakodori", ja: "おやこどり" },
  description: {
    en: "Bring every bird to a nest (a group of grey cells), along a line that may turn but neither branches, crosses nor passes through a bird or a nest. A nest that is used gets one parent (white) and one chick (black). A parent crosses at least one wall on its way, and a chick none.",
    ja: "すべての鳥を巣（灰色のマスのかたまり）へ動かします。線は曲がってもかまいませんが、分岐も交差もせず、鳥や巣を通り抜けません。使う巣には親鳥（白）とひな（黒）が1羽ずつ入ります。親鳥は壁を1回以上越え、ひなは1回も越えません。",
  },
  shared: [m.lnBranch, m.lnCross, m.nmConnected, m.laOnNum, m.laIsolate, m.nmGt2, m.nmLt2, m.nmOutOfBk],
  messages: {
    ...moveMessages("bird", "birds", "鳥"),
    laOnIce: ["A line passes through a nest.", "線が巣を通り抜けています。"],
    nmGt2: ["A nest holds more than two birds.", "巣に鳥が3羽以上います。"],
    laShadeOnBorder: ["A chick crosses a wall.", "ひなが壁を越えています。"],
    laUnshadeNoBorder: ["A parent reaches its nest without crossing a wall.", "親鳥が壁を越えずに巣に入っています。"],
    nmLt2: ["A bird is alone in its nest.", "巣に鳥が1羽しかいません。"],
    nmNumberEq: ["A nest holds two parents or two chicks.", "巣に親鳥どうしか、ひなどうしが入っています。"],
    nmOutOfBk: ["A bird ends up in no nest.", "巣に入っていない鳥がいます。"],
  },
};
