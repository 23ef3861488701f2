import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Hotaru Beam", ja: "ホタルビーム" },
  description: {
    en: "From each firefly's dot, draw a beam to a side of a firefly that has no dot. Beams neither branch nor cross, and they connect all the fireflies. A number counts the turns of the beam from its dot.",
    ja: "それぞれのホタルの黒点から、ホタルの黒点のない側まで線を引きます。線は枝分かれも交差もせず、すべてのホタルをつなぎます。数字は、その黒点から出る線が曲がる回数です。",
  },
  shared: [m.brNoLine, m.lnBranch, m.lnCross, m.lcCurveNe, m.lcDeadEnd, m.lcDivided, m.lnDeadEnd, m.nmNoLine],
  messages: {
    lcInvDirB: ["A beam joins two dots.", "線が黒点どうしを結んでいます。"],
    lcInvDirW: ["A beam starts from no dot.", "黒点から出ていない線があります。"],
    lcCurveNe: ["A number differs from the count of its beam's turns.", "数字が線の曲がる回数と合いません。"],
    lcDeadEnd: ["A beam reaches no firefly.", "ホタルに届かない線があります。"],
    lcDivided: ["The beams are in several pieces.", "線がいくつかに分かれています。"],
    nmNoLine: ["No beam leaves a firefly's dot.", "黒点から線が出ていないホタルがあります。"],
    xFireflyAlone: ["No beam reaches a firefly that has no dot.", "黒点のないホタルに線が届いていません。"],
    xNumberWithoutDot: ["A firefly has a number but no dot.", "数字のあるホタルに黒点がありません。"],
    xNoFirefly: ["The board has no firefly.", "盤面にホタルがいません。"],
  },
};
