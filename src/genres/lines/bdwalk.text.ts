import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Building Walk", ja: "ビルウォーク" },
  description: {
    en: "Draw one line from S to G through every number and every grey elevator, without branching or crossing. A number is the floor that the line is on. The floor changes at each elevator and nowhere else: by any amount, the way that its arrow points if it has one, and never to below 1.",
    ja: "SからGまで、すべての数字と灰色のエレベーターを通る1本の線を引きます。線は枝分かれも交差もしません。数字は、そこを通るときの階です。階はエレベーターでだけ必ず変わり、矢印があればその向きに動きます。何階分動いてもかまいませんが、1階より下には行けません。",
  },
  flags: {
    m: { en: "The highest number is the top floor.", ja: "いちばん大きい数字が最上階です。" },
  },
  shared: [m.lnBranch, m.lnCross, m.lnIsolate, m.xNumberRange, m.haisuSG, m.lnPlLine, m.xOneStartAndGoal],
  messages: {
    lnPlLine: ["The line is in several pieces.", "線がいくつかに分かれています。"],
    bdwMismatch: [
      "Two different floors follow each other with no elevator between.",
      "エレベーターを通らずに階が変わっています。",
    ],
    bdwSkipElevator: [
      "An elevator would have to leave the floor as it is.",
      "エレベーターを通っても階が変わらないことになります。",
    ],
    bdwInvalidUp: [
      "A floor is too high for the elevators that lead down to it.",
      "下りのエレベーターの先にある階が高すぎます。",
    ],
    bdwInvalidDown: [
      "A floor is too low for the elevators that lead up to it.",
      "上りのエレベーターの先にある階が低すぎます。",
    ],
    bdwGroundFloor: ["An elevator leads down from the lowest floor.", "1階からさらに下りています。"],
    bdwTopFloor: ["An elevator leads up from the highest floor.", "最上階からさらに上っています。"],
    lnIsolate: ["The line misses a number, an elevator, S or G.", "線が通らない数字、エレベーター、S、Gがあります。"],
  },
};
