import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Moon or Sun", ja: "月か太陽" },
  description: {
    en: "Draw one loop, without branches or crossings, that passes through every room exactly once. In a room it visits all the moons and no sun, or all the suns and no moon, and at least one of them. Rooms of moons and of suns take turns along the loop.",
    ja: "どの部屋もちょうど1回通る、枝分かれも交差もない輪を1つ作ります。各部屋では月か太陽の一方だけを、1つ以上、残さず通ります。月を通る部屋と太陽を通る部屋は交互に続きます。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.bkPassTwice, m.bkNoLine],
  messages: {
    bkPassTwice: ["The loop enters a room more than once.", "輪が同じ部屋に2回以上入っています。"],
    bkBothMarksPassed: [
      "The loop visits both a moon and a sun in one room.",
      "輪が1つの部屋で月と太陽の両方を通っています。",
    ],
    bkMSPassedGt2: ["The loop visits moons in two rooms in a row.", "輪が2部屋続けて月を通っています。"],
    bkMUPassedGt2: ["The loop visits suns in two rooms in a row.", "輪が2部屋続けて太陽を通っています。"],
    bkNotAllMSPassed: ["The loop visits only some of a room's moons.", "輪が部屋の月の一部しか通っていません。"],
    bkNotAllMUPassed: ["The loop visits only some of a room's suns.", "輪が部屋の太陽の一部しか通っていません。"],
    bkNoLine: ["The loop misses a room.", "輪が通らない部屋があります。"],
    bkNoMarksPassed: ["The loop visits neither a moon nor a sun in a room.", "輪が月も太陽も通らない部屋があります。"],
  },
};
