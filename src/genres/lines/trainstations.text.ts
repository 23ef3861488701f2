import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Train Stations", ja: "Train Stations" },
  description: {
    en: "Draw one loop, without branches, that visits every white cell and no black one. It crosses itself on every given cross, and nowhere else. It goes straight through the stations in the order of their numbers, from 1 on. A question mark is a station whose number is hidden.",
    ja: "すべての白マスを通り、黒マスは通らない、枝分かれのない輪を1つ作ります。輪は十字のマスで必ず交差し、ほかでは交差しません。駅は1から数字の順に、直進して通ります。「?」は数字のわからない駅です。",
  },
  flags: {
    f: {
      en: "No change: the loop visits every white cell anyway.",
      ja: "変化はありません。輪はもともとすべての白マスを通ります。",
    },
  },
  shared: [
    m.lnBranch,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.ceNoLine,
    m.xLineOnClue,
    m.xNumberOnBlock,
    m.xNoLoop,
    m.lnCrossExMk,
    m.lnNotCrossMk,
    m.nmNotConseq,
    m.nmRange,
  ],
  messages: {
    nmRange: ["A number is greater than the count of stations.", "駅の数より大きい数字があります。"],
    lnCurveOnNum: ["The loop turns in a station.", "駅で輪が曲がっています。"],
    nmNotConseq: [
      "The line joins two stations whose numbers do not follow each other.",
      "番号の続かない2つの駅が線でつながっています。",
    ],
    nmNotConseqFull: [
      "The stations are out of order, whichever way the loop is taken.",
      "輪をどちら向きに回っても、駅が番号の順になりません。",
    ],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
    xLineOnClue: ["The line enters a black cell.", "線が黒マスに入っています。"],
  },
};
