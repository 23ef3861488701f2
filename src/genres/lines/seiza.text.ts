import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Seiza", ja: "星座になれたら" },
  description: {
    en: "Put one star in every room. Stars do not touch, not even at a corner. Join them all into one constellation, by straight lines from star to star that do not cross. A room's number counts the lines that leave its star. Black cells take neither stars nor lines.",
    ja: "どの部屋にも星を1つ置きます。星どうしは斜めにも接しません。星から星へ、交差しないまっすぐな線を引き、すべての星を1つの星座につなげます。部屋の数字は、その部屋の星から出る線の本数です。黒マスには星も線も入りません。",
  },
  shared: [
    m.lnBranch,
    m.laCurve,
    m.nmLineNe,
    m.lcDeadEnd,
    m.nmNoLine,
    m.lcDivided,
    m.xLineOnClue,
    m.xNumberOnBlock,
    m.xRoomNumbers,
    m.bkStarGt,
    m.bkStarLt,
    m.starAround,
  ],
  messages: {
    lnBranch: ["Lines meet where there is no star.", "星のないところで線が交わっています。"],
    laCurve: ["A line turns where there is no star.", "星のないところで線が曲がっています。"],
    bkStarGt: ["A room has several stars.", "部屋に星が2つ以上あります。"],
    nmLineNe: [
      "A room's number differs from the count of its star's lines.",
      "部屋の数字が、星から出る線の本数と合いません。",
    ],
    lcDeadEnd: ["A line ends where there is no star.", "星のないところで線が終わっています。"],
    nmNoLine: ["No line leaves a star.", "線の出ていない星があります。"],
    bkStarLt: ["A room lacks its star.", "星のない部屋があります。"],
    xLineOnClue: ["A line enters a black cell.", "線が黒マスに入っています。"],
    xStarOnBlock: ["A star lies in a black cell.", "黒マスに星があります。"],
  },
};
