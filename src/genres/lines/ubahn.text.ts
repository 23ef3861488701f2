import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "U-Bahn", ja: "U-Bahn" },
  description: {
    en: "Draw one connected network of lines from cell to cell, with no dead end. It may branch and cross, and keeps off the black cells. Each row and column has four places for numbers. From the grid outwards, they count its cells with a turn, with a straight line, with a T and with a crossing.",
    ja: "マスからマスへ線を引き、行き止まりのないひとつながりの路線網を作ります。線は枝分かれや交差をしてもかまいませんが、黒マスには入りません。各行と各列の外には数字の場所が4つあり、盤面に近いほうから順に、その行や列にある曲がり角、直線、T字、十字のマスの数を表します。",
  },
  shared: [m.brNoLine, m.lnDeadEnd, m.lnPlLoop, m.xLineOnClue],
  messages: {
    exCurveNe: ["A row or a column has the wrong count of turns.", "行や列の曲がり角の数が数字と合いません。"],
    exStraightNe: [
      "A row or a column has the wrong count of straight cells.",
      "行や列の直線のマスの数が数字と合いません。",
    ],
    exJunctionNe: ["A row or a column has the wrong count of Ts.", "行や列のT字の数が数字と合いません。"],
    exCrossNe: ["A row or a column has the wrong count of crossings.", "行や列の十字の数が数字と合いません。"],
    lnPlLoop: ["The network is in several pieces.", "路線網がいくつかに分かれています。"],
    xLineOnClue: ["A line enters a black cell.", "線が黒マスに入っています。"],
  },
};
