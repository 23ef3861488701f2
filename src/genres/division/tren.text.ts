import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tren", ja: "パーキング" },
  description: {
    en: "Wall off a car of 1×2 or 1×3 cells around each number, and draw no other walls. A car holds one number: how many cells it can slide along its length, forwards and backwards together, before it meets another car or the frame.",
    ja: "数字を1つずつ含む1×2か1×3の車を線で囲みます。ほかの線は引きません。数字は、その車がほかの車や外枠にぶつかるまでに長い向きへ動けるマス数の、前後の合計です。",
  },
  flags: { n: { en: "The cells outside the cars are connected.", ja: "車のないマスはひとつながりになります。" } },
  shared: [m.bkNumGe2, m.bdUnused, m.bkDivide],
  messages: {
    bkNumGe2: ["A car holds more than one number.", "1台の車に数字が2つ以上あります。"],
    bkDivide: ["The cells outside the cars are not all connected.", "車のないマスがひとつながりになっていません。"],
    nmMoveNe: ["A car's number differs from how far it can slide.", "車の数字が、動けるマス数と合いません。"],
    nmOutsideTren: ["A number lies in no car of 1×2 or 1×3 cells.", "1×2か1×3の車に入っていない数字があります。"],
    bdUnused: ["A wall belongs to no car.", "どの車のものでもない線があります。"],
  },
};
