import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nondango", ja: "ノンダンゴ" },
  description: {
    en: "Blacken exactly one circle in every room. No three circles of one colour stand next to each other across, down or diagonally.",
    ja: "どの部屋でも、丸をちょうど1つ黒く塗ります。同じ色の丸は、縦にも横にも斜めにも3つ続きません。",
  },
  messages: {
    bkMSGe2: ["A room holds more than one black circle.", "部屋の黒丸が1つより多いです。"],
    msConsecGt3: ["Three black circles stand in a line.", "黒丸が一直線に3つ続いています。"],
    muConsecGt3: ["Three white circles stand in a line.", "白丸が一直線に3つ続いています。"],
    bkNoMS: ["A room holds no black circle.", "部屋に黒丸がありません。"],
    xShadeOffCircle: ["A cell without a circle is shaded.", "丸のないマスが塗られています。"],
  },
};
