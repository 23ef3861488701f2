import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Mr. OK and Mr. NO", ja: "OKさんとNOくん" },
  description: {
    en: "Place letters and faces in groups of three cells, of which no two share a side. A group is OK with a smiling face, or NO with a frowning one; its word reads across or down. A given O may become a face, and a given face needs a mouth. Along a row or a column, equal symbols must have another between them.",
    ja: "文字と顔を3マスずつのかたまりにして置きます。かたまりどうしは辺で接しません。かたまりは「OK」と笑顔、または「NO」と困り顔で、文字は左から右か上から下に読みます。最初からあるOは顔にしてもよく、口のない顔には口を描きます。同じ行や列にある同じ記号の間には、ほかの記号が必要です。",
  },
  shared: [m.bkSizeGt3, m.bkNoNum, m.nmDupRow, m.xNumberRange, m.xClueChanged, m.bkSizeLt3],
  messages: {
    bkSizeGt3: ["A group has more than three symbols.", "かたまりの記号が3つより多いです。"],
    bkNoNum: ["A group is not one face and the word OK or NO.", "かたまりが、顔1つと「OK」か「NO」になっていません。"],
    ceWrongSmile: ["A face smiles at NO.", "「NO」のかたまりに笑顔があります。"],
    ceWrongFrown: ["A face frowns at OK.", "「OK」のかたまりに困り顔があります。"],
    ceNoMouth: ["A face neither smiles nor frowns.", "口のない顔があります。"],
    nmDupRow: ["Equal symbols face each other along a row or a column.", "行か列で同じ記号が向かい合っています。"],
    bkSizeLt3: ["A group has fewer than three symbols.", "かたまりの記号が3つより少ないです。"],
    xNumberRange: [
      "A cell holds something other than N, K, O or a face.",
      "N、K、O、顔のどれでもないものが入っています。",
    ],
  },
};
