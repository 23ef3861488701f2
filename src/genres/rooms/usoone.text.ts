import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Uso-one", ja: "ウソワン" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. Clues stay unshaded. A number counts the shaded cells that share a side with it, except that exactly one number in every room is false.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。ヒントのマスは塗りません。数字は辺で接する黒マスの数ですが、どの部屋でもちょうど1つの数字がウソです。",
  },
  shared: [m.csAdjacent, m.cuDivideRB, m.xClueShaded],
  messages: {
    bkLiarNe1: ["A room does not have exactly one false number.", "部屋のウソの数字がちょうど1つではありません。"],
  },
};
