import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kusabi", ja: "クサビリンク" },
  description: {
    en: "Join the circles in pairs by lines that turn twice to the same side, like a U, and neither branch nor cross. A U with equal legs joins two circles marked eq (同). Any other has its shorter leg at min (短) and its longer one at max (長). An empty circle stands for any of these.",
    ja: "丸を2つずつ、同じ側に2回曲がるコの字の線で結びます。線は枝分かれも交差もしません。「同」（eq）では両端の辺の長さが等しく、「短」（min）から出る辺は短いほう、「長」（max）から出る辺は長いほうです。「同」は「同」と、「短」は「長」と結び、何もない丸はどれの代わりにもなります。",
  },
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnCross,
    m.lcTripleNum,
    m.lcOnNum,
    m.lcDeadEnd,
    m.lcIsolate,
    m.nmNoLine,
    m.lcInvalid,
  ],
  messages: {
    lcNotKusabi: ["A line turns once to each side.", "線が左右に1回ずつ曲がっていて、コの字になりません。"],
    lcCurveGt2: ["A line has more than two turns.", "3回以上曲がる線があります。"],
    lcCurveLt2: ["A line has fewer than two turns.", "曲がる回数が2回に足りない線があります。"],
    lcLenInvNe: ["Two legs that must be equally long are not.", "等しいはずの両端の辺の長さが違います。"],
    lcLenInvDiff: [
      "A leg is not the shorter or the longer one, as its circle says.",
      "辺の長短が丸の文字と合いません。",
    ],
  },
};
