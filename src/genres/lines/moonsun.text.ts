import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Moon or Sun", ja: "月か太陽" },
  description: {
    en: "Draw one loop, without branches or crossings, that passes through every room exactly once. In a room it visits all the moons and no sun, or all the suns and no moon, and at least one of them. Rooms of moons and of suns take turns along the loop.",
    ja: "どの部屋もちょうど1回通る、枝分かれも交差もない輪を1つ作ります。各部屋では月か太陽の一方だけを、1つ以上、残さず通ります。月を通る部屋と太陽を通る部屋は交互に続きます。",
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.bkPassTwice,
    m.bkNoLine,
    m.bkBothMarksPassed,
    m.bkNoMarksPassed,
    m.bkNotAllMSPassed,
    m.bkNotAllMUPassed,
  ],
  messages: {
    bkPassTwice: ["The loop enters a room more than once.", "輪が同じ部屋に2回以上入っています。"],
    bkMSPassedGt2: ["The loop visits moons in two rooms in a row.", "輪が2部屋続けて月を通っています。"],
    bkMUPassedGt2: ["The loop visits suns in two rooms in a row.", "輪が2部屋続けて太陽を通っています。"],
    bkNoLine: ["The loop misses a room.", "輪が通らない部屋があります。"],
  },
};
