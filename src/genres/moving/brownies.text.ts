import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Brownies", ja: "ブラウニー" },
  description: {
    en: "Slide some circles in straight lines that neither cross nor pass through another circle or a black cell. Afterwards each number counts the circles in the eight cells around it.",
    ja: "いくつかの丸をまっすぐに動かします。動かした線は交差せず、ほかの丸や黒マスも通りません。数字は、動かした後に周囲8マスにある丸の数です。",
  },
  shared: [m.lnBranch, m.lnCross, m.nmConnected, m.laOnNum, m.laIsolate, m.laCurve, m.laOnBorder, m.nmCircleNe],
  messages: {
    ...moveMessages("circle", "circles", "丸"),
    laOnBorder: ["A line enters a black cell.", "線が黒マスに入っています。"],
    nmCircleNe: ["A number differs from the count of circles around it.", "数字が周りの丸の数と合いません。"],
  },
};
