// The wording that the genres on ice share.
import type { GenreText } from "../../vocabulary.js";

type Messages = GenreText["messages"];

export const iceMessages: Messages = {
  lnCrossExIce: ["Lines cross off the ice.", "氷でないマスで線が交差しています。"],
  lnCurveOnIce: ["A line turns on ice.", "氷の上で線が曲がっています。"],
};

export const tripMessages: Messages = {
  stNoLine: ["No line comes through the way in.", "入口から線が入っていません。"],
  lrDeadEnd: ["The line from the way in stops short.", "入口からの線が途中で止まっています。"],
  lrOffField: [
    "The line leaves the board elsewhere than at the way out.",
    "線が出口でないところから盤面の外へ出ています。",
  ],
  lnPlLine: ["The lines are in several pieces, not one line.", "線が1本にまとまっていません。"],
};

export const numberedTripMessages: Messages = {
  lrOrder: ["The line does not pass the numbers in order from 1.", "線が数字を1から順に通っていません。"],
  nmUnpass: ["The line misses a number.", "線の通らない数字があります。"],
  xOneWayThrough: [
    "The board has other arrows than one way in and one way out.",
    "矢印が入口と出口の1つずつになっていません。",
  ],
};
