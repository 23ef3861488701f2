import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Icelom 2", ja: "アイスローム２" },
  description: {
    en: "Draw one line from the way in to the way out that visits every patch of ice. On ice it goes straight, and only there may it cross itself. It passes every number, in order from 1; a question mark stands for the next one.",
    ja: "入口から出口まで、どの氷のかたまりも通る1本の線を引きます。氷の上ではまっすぐ進み、交差できるのは氷の上だけです。線はすべての数字を1から順に通ります。「?」にはその順番の数字が入ります。",
  },
  shared: [
    m.lnBranch,
    m.bkNoLine,
    m.lnDeadEnd,
    m.lnCrossExIce,
    m.lnCurveOnIce,
    m.stNoLine,
    m.lrDeadEnd,
    m.lrOffField,
    m.lnPlLine,
    m.xOneWayThrough,
    m.lrOrder,
    m.nmUnpass,
  ],
  messages: {
    bkNoLine: ["A patch of ice is left without a line.", "線の通らない氷のかたまりがあります。"],
  },
};
