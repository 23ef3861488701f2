import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Vertigo", ja: "Vertigo" },
  description: {
    en: "Draw one loop, without branches, that visits every white cell and no black one. It may cross itself, going straight on both ways. It turns only right, or only left.",
    ja: "すべての白マスを通り、黒マスは通らない、枝分かれのない輪を1つ作ります。輪は自分と交差できますが、交差する所では直進します。曲がる向きは、すべて右か、すべて左です。",
  },
  shared: [m.lnBranch, m.lnDeadEnd, m.lnPlLoop, m.ceNoLine, m.xLineOnClue, m.xNoLoop, m.lcNotUTurns],
  messages: {
    lcNotUTurns: [
      "The line turns opposite ways at the two ends of a straight piece.",
      "直線の両端で、線が逆の向きに曲がっています。",
    ],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
    xLineOnClue: ["The line enters a black cell.", "線が黒マスに入っています。"],
  },
};
