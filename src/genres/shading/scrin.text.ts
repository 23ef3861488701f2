import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Scrin", ja: "スクリン" },
  description: {
    en: "Shade rectangles that share no side and form one ring, in which each touches exactly two others at its corners. Every circle lies in a rectangle of its own, and a number is that rectangle's size. The area within the ring must not be a rectangle itself.",
    ja: "辺で接しない長方形を塗り、どれもちょうど2つの長方形と角で接する1つの輪にします。丸はそれぞれ別の長方形に入り、数字はそのマス数です。輪の内側が長方形になってはいけません。",
  },
  shared: [
    m.bkNumGe2,
    m.bkSizeNe,
    m.bkNotRect,
    m.xNoLoop,
    m.xNumberRange,
    m.rmBranch,
    m.rmIsolated,
    m.rmDeadend,
    m.csdDivide,
  ],
  messages: {
    bkNumUnshade: ["A circle lies in no rectangle.", "長方形に入っていない丸があります。"],
    rmRectUnshade: [
      "An enclosed area of unshaded cells is a rectangle.",
      "囲まれた白マスの領域が長方形になっています。",
    ],
  },
};
