import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Ice Barn", ja: "アイスバーン" },
  description: {
    en: "Draw one line from the way in to the way out. On ice it goes straight, and only there may it cross itself. It visits every patch of ice, and follows every arrow in its direction.",
    ja: "入口から出口まで1本の線を引きます。氷の上ではまっすぐ進み、交差できるのは氷の上だけです。線はどの氷のかたまりも通り、すべての矢印をその向きに通ります。",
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
    m.arNoLine,
  ],
  messages: {
    lrReverse: ["The line does not follow the arrows to the way out.", "線が矢印のとおりに出口へ進んでいません。"],
    bkNoLine: ["A patch of ice is left without a line.", "線の通らない氷のかたまりがあります。"],
  },
};
