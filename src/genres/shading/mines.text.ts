import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Minesweeper", ja: "マインスイーパ" },
  description: {
    en: "Put mines in some cells that have no clue. A number counts the mines in the eight cells around it.",
    ja: "ヒントのないマスのいくつかに地雷を置きます。数字は、周りの8マスにある地雷の数です。",
  },
  shared: [m.xClueShaded],
  messages: {
    nmMinesNe: ["A number differs from the count of mines around it.", "数字が周りの地雷の数と合いません。"],
    xClueShaded: ["A clue cell holds a mine.", "ヒントのマスに地雷があります。"],
  },
};
