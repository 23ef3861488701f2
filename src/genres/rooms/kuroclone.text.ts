import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kuroclone", ja: "クロクローン" },
  description: {
    en: "Shade cells so that every room holds exactly two units, which are connected groups of shaded cells. A room's two units have the same shape, turned or mirrored as needed. Shaded cells never touch across a wall. A clue stays unshaded; its arrow points at a unit right beside it, and its number is that unit's size.",
    ja: "どの部屋にも、黒マスのつながり（ユニット）がちょうど2つ入るように塗ります。同じ部屋の2つは、回転や裏返しで重なる形です。黒マスは境界線をはさんで接しません。ヒントのマスは塗りません。矢印はすぐ隣のユニットを指し、数字はそのマス数です。",
  },
  shared: [m.cbShade, m.bkDifferentShape, m.anNoArrow, m.xClueShaded, m.bkUnitNe2],
  messages: {
    anNoShade: ["An arrow does not point at a shaded cell.", "矢印のすぐ先が黒マスではありません。"],
    anUnitNe: [
      "A number differs from the size of the unit that it points at.",
      "数字が矢印の先のユニットのマス数と合いません。",
    ],
    bkDifferentShape: ["The two units of a room differ in shape.", "同じ部屋の2つのユニットの形が違います。"],
  },
};
