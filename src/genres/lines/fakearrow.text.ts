import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Fake Arrow", ja: "フェイクアロー" },
  description: {
    en: "Shade exactly one arrow in every room, so that no two shaded arrows share a side. Draw one loop, without branches or crossings, that keeps off the black cells, and choose a way round it. It goes straight through every unshaded arrow, the way that it points, and through no shaded arrow in that manner.",
    ja: "どの部屋でも矢印をちょうど1つ塗ります。塗った矢印どうしは辺で接しません。黒マスを通らない、枝分かれも交差もない輪を1つ作り、回る向きを決めます。輪は塗っていない矢印をすべてその向きにまっすぐ通り、塗った矢印ではそのように通りません。",
  },
  shared: [
    m.csAdjacent,
    m.brNoLine,
    m.lnCross,
    m.lnBranch,
    m.bkNoShade,
    m.arNoLine,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.xLineOnClue,
    m.lrAcrossArrow,
    m.lrAgainstArrow,
  ],
  messages: {
    csAdjacent: ["Two shaded arrows share a side.", "塗った矢印が辺で接しています。"],
    bkShadeGe2: ["Two or more arrows are shaded in one room.", "1つの部屋で矢印が2つ以上塗られています。"],
    lrAcrossArrow: ["A line leaves an unshaded arrow sideways.", "線が、塗っていない矢印の横から出ています。"],
    lrAgainstArrow: [
      "The line runs backwards through an unshaded arrow.",
      "線が、塗っていない矢印を逆向きに通っています。",
    ],
    lrFollowsFake: [
      "The line goes straight the way that a shaded arrow points.",
      "線が、塗った矢印の向きにまっすぐ進んでいます。",
    ],
    bkNoShade: ["No arrow of a room is shaded.", "矢印が1つも塗られていない部屋があります。"],
    arNoLine: ["The loop misses an unshaded arrow.", "塗っていないのに輪が通らない矢印があります。"],
    xShadeOffArrow: ["A cell without an arrow is shaded.", "矢印のないマスが塗られています。"],
    xLineOnClue: ["The line enters a black cell.", "線が黒マスに入っています。"],
  },
};
