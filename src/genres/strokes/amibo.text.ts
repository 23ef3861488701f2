import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Amibo", ja: "あみぼー" },
  description: {
    en: "Draw vertical and horizontal bars through some cells; they may cross. Exactly one bar ends at each circle, and a number is that bar's length. Every bar crosses another of the same length. All bars are connected through their crossings, and close no ring.",
    ja: "いくつかのマスに縦や横の棒を引きます。棒は交差できます。どの丸にも棒がちょうど1本つながり、数字はその棒の長さです。どの棒も同じ長さの棒と交差します。棒は交差によって全体がつながり、輪を作ってはいけません。",
  },
  shared: [m.brNoLine, m.nmNoLine, m.xLineOnClue],
  messages: {
    brNoLine: ["No bar is drawn.", "棒が1本も引かれていません。"],
    nmLineGt1: ["More than one bar ends at a circle.", "丸に棒が2本以上つながっています。"],
    lbLoop: ["Bars close a ring.", "棒が輪になっています。"],
    lbLenGt: ["A bar is longer than the number at its end.", "棒が、つながる丸の数字より長いです。"],
    lbNotCrossEq: ["A bar crosses none of its own length.", "同じ長さの棒と交差していない棒があります。"],
    lbLenLt: ["A bar is shorter than the number at its end.", "棒が、つながる丸の数字より短いです。"],
    nmNoLine: ["No bar ends at a circle.", "棒のつながっていない丸があります。"],
    lbDivide: ["The bars fall into several groups.", "棒がいくつかのまとまりに分かれています。"],
    xLineOnClue: ["A bar covers a circle.", "棒が丸のマスに重なっています。"],
  },
};
