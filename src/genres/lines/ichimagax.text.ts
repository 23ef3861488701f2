import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Crossing Ichimaga", ja: "一回曲がって交差もするの" },
  description: {
    en: "Join all circles into one network. Each line runs from a circle to another and turns once at most, and a number counts the lines at its circle. Lines do not branch, but may go straight across each other.",
    ja: "すべての丸を線でひとつながりにします。線は丸から丸へ引き、途中で曲がれるのは1回までです。数字は、その丸から出る線の本数です。線は枝分かれしませんが、まっすぐ交差するのはかまいません。",
  },
  shared: [m.brNoLine, m.lnBranch, m.lcDivided, m.lcDeadEnd, m.nmLineNe, m.nmNoLine, m.xNoCircle, m.lcCurveGt1],
  messages: {
    lcDeadEnd: ["A line reaches no second circle.", "丸に届かずに途切れている線があります。"],
  },
};
