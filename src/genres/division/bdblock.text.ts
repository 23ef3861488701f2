import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Border Block", ja: "ボーダーブロック" },
  description: {
    en: "Divide the board into regions, one for each number: it holds all copies of that number, and no other. The dots mark exactly the corners where three or four walls meet, counting the frame. No wall ends in the open.",
    ja: "盤面を数字ごとに1つの領域に分けます。同じ数字はすべて同じ領域に入り、違う数字は混ざりません。外枠も含めて境界線が3本か4本集まる点には必ず黒点があり、ほかの点にはありません。境界線は途中で終わりません。",
  },
  shared: [m.bkNoNum, m.bkPlNum, m.bkSepNum, m.bdDeadEnd, m.bdCrossExBP, m.bdIgnoreBP],
  messages: {
    bdBranchExBP: ["Three walls meet where there is no dot.", "黒点のない所に境界線が3本集まっています。"],
    bdCrossExBP: ["Four walls meet where there is no dot.", "黒点のない所に境界線が4本集まっています。"],
    bkPlNum: ["A region holds different numbers.", "領域に違う数字が混ざっています。"],
    bkSepNum: ["One number is spread over several regions.", "同じ数字が別々の領域に分かれています。"],
    bdCountLt3BP: ["Only two walls meet at a dot.", "黒点に集まる境界線が2本しかありません。"],
  },
};
