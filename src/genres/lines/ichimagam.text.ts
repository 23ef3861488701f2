import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Magnetic Ichimaga", ja: "磁石イチマガ" },
  description: {
    en: "Join all circles into one network. Each line runs from a circle to another and turns once at most, and a number counts the lines at its circle. Lines neither branch nor cross, and none joins two equal numbers.",
    ja: "すべての丸を線でひとつながりにします。線は丸から丸へ引き、途中で曲がれるのは1回までです。数字は、その丸から出る線の本数です。線は枝分かれも交差もせず、同じ数字どうしを直接結びません。",
  },
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnCross,
    m.lcDivided,
    m.lcDeadEnd,
    m.nmLineNe,
    m.nmNoLine,
    m.xNoCircle,
    m.lcCurveGt1,
  ],
  messages: {
    lcSameNum: ["A line joins two equal numbers.", "線が同じ数字どうしを結んでいます。"],
    lcDeadEnd: ["A line reaches no second circle.", "丸に届かずに途切れている線があります。"],
  },
};
