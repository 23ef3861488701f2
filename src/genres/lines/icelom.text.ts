import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Icelom", ja: "アイスローム" },
  description: {
    en: "Draw one line from the way in to the way out, through every cell that is not ice. On ice it goes straight, and only there may it cross itself. It passes every number, in order from 1; a question mark stands for the next one.",
    ja: "入口から出口まで、氷でないマスをすべて通る1本の線を引きます。氷の上ではまっすぐ進み、交差できるのは氷の上だけです。線はすべての数字を1から順に通ります。「?」にはその順番の数字が入ります。",
  },
  shared: [
    m.lnBranch,
    m.lnDeadEnd,
    m.lnCrossExIce,
    m.lnCurveOnIce,
    m.stNoLine,
    m.lrDeadEnd,
    m.lrOffField,
    m.lnPlLine,
    m.xOneWayThrough,
    m.lrOrder,
    m.cuNoLine,
    m.nmUnpass,
  ],
  messages: {
    cuNoLine: ["The line misses a cell that is not ice.", "氷でないのに線の通らないマスがあります。"],
  },
};
