import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Pencils", ja: "ペンシルズ" },
  description: {
    en: "Fill the board with pencils and the lines that they draw. A pencil is a straight strip one cell wide, with a tip in the cell beyond one of its ends. From each tip runs a line with as many steps as its pencil has cells. Lines neither branch nor meet, and keep off the pencils. Every number or question mark lies in a pencil, and a number is that pencil's length.",
    ja: "鉛筆と、鉛筆が引く線で盤面を埋めます。鉛筆は幅1マスのまっすぐな軸で、片方の端の先のマスに芯がつきます。芯からは、軸のマス数と同じ長さの線が伸びます。線は分岐せず、ほかの線とつながらず、軸も通りません。数字と「?」は軸の中に入り、数字はその軸の長さを表します。",
  },
  shared: [m.lnBranch, m.lnCross, m.xNumberRange, m.xClueChanged, m.unusedCell],
  messages: {
    pcMultipleTips: ["A pencil has more than one tip.", "芯が2つ以上ついた鉛筆があります。"],
    lnMultipleTips: ["A line joins two tips.", "線が2つの芯をつないでいます。"],
    lnLengthGt: ["A line is longer than its pencil.", "線が鉛筆の軸より長くなっています。"],
    nmSizeGt: ["A pencil is shorter than its number.", "鉛筆の軸が数字より短くなっています。"],
    ptInPencil: ["A tip lies inside a pencil.", "芯が鉛筆の軸の中にあります。"],
    lnCrossPencil: ["A line runs inside a pencil.", "線が鉛筆の軸に入っています。"],
    nmOutsidePencil: ["A number lies in no pencil.", "鉛筆の軸に入っていない数字があります。"],
    ptNoLine: ["A tip does not have exactly one line.", "線がちょうど1本出ていない芯があります。"],
    lnNoTip: ["A line starts from no tip.", "芯から出ていない線があります。"],
    nmSizeLt: ["A pencil is longer than its number.", "鉛筆の軸が数字より長くなっています。"],
    lnLengthLt: ["A line is shorter than its pencil.", "線が鉛筆の軸より短くなっています。"],
    ptNoPencil: ["A tip belongs to no pencil.", "軸についていない芯があります。"],
  },
};
