import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Heyapin", ja: "へやピン" },
  description: {
    en: "Put pins on some corners of cells, those on the frame included. A number counts the pins that touch its room. A pin holds together the rooms that it touches, and all rooms must hang together.",
    ja: "外周も含め、いくつかの格子点にピンを置きます。数字はその部屋に触れているピンの数です。ピンは触れている部屋どうしを留め、すべての部屋がひとつながりになるようにします。",
  },
  flags: { o: { en: "Every pin touches two rooms or more.", ja: "どのピンも2つ以上の部屋に触れます。" } },
  shared: [m.lnPlLoop, m.xRoomNumbers, m.cxOverlap],
  messages: {
    cxOverlap: ["A pin touches only one room.", "ピンが1つの部屋にしか触れていません。"],
    bkPinNe: [
      "A number differs from the count of pins that touch its room.",
      "数字が部屋に触れているピンの数と違います。",
    ],
    lnPlLoop: ["The pins do not hold all rooms together.", "部屋がピンでひとつながりになっていません。"],
  },
};
