import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Ice Barn", ja: "アイスバーン" },
  description: {
    en: "Draw one line from the way in to the way out. On ice it goes straight, and only there may it cross itself. It visits every patch of ice, and follows every arrow in its direction.",
    ja: "入口から出口まで1本の線を引きます。氷の上ではまっすぐ進み、交差できるのは氷の上だけです。線はどの氷のかたまりも通り、すべての矢印をその向きに通ります。",
  },
  shared: [m.lnBranch, m.bkNoLine, m.lnDeadEnd],
  messages: {
    lnCrossExIce: ["Lines cross off the ice.", "氷でないマスで線が交差しています。"],
    lnCurveOnIce: ["A line turns on ice.", "氷の上で線が曲がっています。"],
    stNoLine: ["No line comes through the way in.", "入口から線が入っていません。"],
    lrDeadEnd: ["The line from the way in stops short.", "入口からの線が途中で止まっています。"],
    lrOffField: [
      "The line leaves the board elsewhere than at the way out.",
      "線が出口でないところから盤面の外へ出ています。",
    ],
    lrReverse: ["The line does not follow the arrows to the way out.", "線が矢印のとおりに出口へ進んでいません。"],
    lnPlLine: ["The lines are in several pieces, not one line.", "線が1本にまとまっていません。"],
    bkNoLine: ["A patch of ice is left without a line.", "線の通らない氷のかたまりがあります。"],
    arNoLine: ["No line follows an arrow.", "線の通らない矢印があります。"],
    xOneWayThrough: [
      "The board does not have exactly one way in and one way out.",
      "入口と出口が1つずつになっていません。",
    ],
  },
};
