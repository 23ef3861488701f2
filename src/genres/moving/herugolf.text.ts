import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Herugolf", ja: "ヘルゴルフ" },
  description: {
    en: "Hit each ball into a hole (H) of its own, and leave no hole empty. A stroke is straight. A ball's first is as many cells long as its number, and each next is one cell shorter. A stroke may pass over water but not end in it. Lines neither branch nor cross, and pass through no hole and no other ball.",
    ja: "どのボールも別々のホール（H）に入れ、空のホールを残さないようにします。1打はまっすぐで、最初は数字のマス数だけ進み、次からは1マスずつ短くなります。池は越えられますが、池には止まれません。線は分岐も交差もせず、ホールやほかのボールを通り抜けません。",
  },
  shared: [m.brNoLine, m.lnBranch, m.lnCross, m.nmConnected, m.laOnNum, m.laCurve, m.laLenNe, m.laIsolate],
  messages: {
    ...moveMessages("ball", "balls", "ボール"),
    laOnHole: ["A line passes through a hole.", "線がホールを通り抜けています。"],
    laCurve: ["A line turns where no stroke ends.", "1打の途中で線が曲がっています。"],
    laMoveOver: ["A ball goes on after its last stroke.", "最後の1打の後もボールが進んでいます。"],
    laLenNe: ["A line ends where no stroke does.", "1打の途中で線が終わっています。"],
    laWaterHazard: ["A ball lands in water.", "ボールが池に落ちています。"],
    nmOutOfHole: ["A ball ends up in no hole.", "ホールに入っていないボールがあります。"],
    nmIgnored: ["A hole stays empty.", "ボールが入らないホールがあります。"],
  },
};
