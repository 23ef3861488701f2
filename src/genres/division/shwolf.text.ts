import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Goats and Wolves", ja: "ヤギとオオカミ" },
  description: {
    en: "Divide the board with fences that run from frame to frame and never branch. A fence may turn only at a dot, and cross another only away from the dots. A dot may stay unused. Every region holds goats or wolves, but not both.",
    ja: "外枠から外枠まで続く、枝分かれのない柵で盤面を分けます。柵が曲がれるのは黒点だけで、交差できるのは黒点以外だけです。使わない黒点があってもかまいません。どの領域にもヤギかオオカミの一方だけが入ります。",
  },
  shared: [m.bkNoNum, m.bkPlNum, m.bdDeadEnd, m.bdBranch, m.bdCrossBP, m.bdCurveExBP],
  messages: {
    bdNotChassis: ["A wall does not lead to the frame.", "外枠につながっていない境界線があります。"],
    bkNoNum: ["A region holds no animal.", "領域にヤギもオオカミもいません。"],
    bkPlNum: ["A region holds animals of different kinds.", "領域に違う種類の動物が混ざっています。"],
  },
};
