import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Rassi Silai", ja: "Rassi Silai" },
  description: {
    en: "In each room, draw one line with two ends that visits all its white cells. Lines never branch, cross a wall or enter a black cell. No two ends touch, not even at a corner.",
    ja: "各部屋に、その白マスをすべて通る、両端のある線を1本引きます。線は枝分かれせず、境界線を越えたり黒マスに入ったりしません。線の端どうしは、斜めにも接しません。",
  },
  shared: [m.lnBranch, m.lnCross, m.ceNoLine, m.blPassTwice, m.laLoop, m.laOnBorder],
  messages: {
    laLoop: ["A line closes into a loop.", "線が輪になっています。"],
    blPassTwice: ["A room holds separate lines.", "1つの部屋に別々の線があります。"],
    lnDeadEndAround: ["Two ends of lines touch.", "線の端どうしが接しています。"],
  },
};
