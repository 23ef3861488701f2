import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Lollipops", ja: "ペロペロキャンディ" },
  description: {
    en: "Place lollipops, each a circle and, in a cell beside it, a stick that points at it. Some parts are given. No two lollipops share a side. Along a row or a column, equal symbols must have another between them; an upright stick and a level one differ.",
    ja: "丸と、その隣で丸のほうを向いた棒からなるキャンディを置きます。一部は最初から示されています。キャンディどうしは辺で接しません。同じ行や列にある同じ記号の間には、ほかの記号が必要です。縦の棒と横の棒は別の記号です。",
  },
  shared: [m.nmDupRow, m.xNumberRange, m.xClueChanged, m.bkSizeGt2, m.bkSizeLt2],
  messages: {
    bkSizeGt2: ["Symbols touch that are not one lollipop.", "1本のキャンディにならない記号どうしが接しています。"],
    baDir: ["A stick does not point at its circle.", "棒が丸のほうを向いていません。"],
    nmDupRow: ["Equal symbols face each other along a row or a column.", "行か列で同じ記号が向かい合っています。"],
    bkSizeLt2: ["A circle or a stick stands alone.", "丸か棒が1つだけで置かれています。"],
    xNumberRange: ["A cell holds something other than a circle or a stick.", "丸でも棒でもないものが入っています。"],
  },
};
