import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Aqre", ja: "Aqre" },
  description: {
    en: "Shade cells so that they are all connected. A number counts the shaded cells of its room. No four cells in a row, across or down, are all shaded or all unshaded.",
    ja: "黒マスがひとつながりになるように塗ります。数字はその部屋の黒マスの数です。黒マスも白マスも、縦や横に続いてよいのは3マスまでです。",
  },
  flags: {
    b: {
      en: "Every wall has a shaded cell on one side and an unshaded cell on the other.",
      ja: "どの境界線も、片側が黒マスで反対側が白マスになります。",
    },
  },
  shared: [m.cbShade, m.csDivide, m.bkShadeNe, m.xRoomNumbers, m.cbUnshade],
  messages: {
    cs3: ["A straight run of shaded cells is longer than three.", "まっすぐ続く黒マスが3マスを超えています。"],
    cu3: ["A straight run of unshaded cells is longer than three.", "まっすぐ続く白マスが3マスを超えています。"],
  },
};
