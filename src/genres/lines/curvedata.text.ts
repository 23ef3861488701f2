import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Curve Data", ja: "カーブデータ" },
  description: {
    en: "Draw figures of lines that together visit every white cell and cross no wall. Each runs through one clue, and has the shape that it shows: straight parts may have any length, but nothing is turned or mirrored. A question mark allows any shape.",
    ja: "すべての白マスを通るように、線で図形を描きます。線は壁を越えません。どの図形もヒントを1つだけ通り、そのヒントと同じ形になります。直線の長さは自由ですが、回転や裏返しはできません。「?」はどんな形でもかまいません。",
  },
  shared: [m.ceNoLine, m.xLineThroughWall],
  messages: {
    shMultiple: ["A figure runs through more than one clue.", "1つの図形がヒントを2つ以上通っています。"],
    shIncorrect: ["A figure does not have the shape of its clue.", "図形がヒントの形と合いません。"],
    shNone: ["A figure runs through no clue.", "ヒントを通らない図形があります。"],
  },
};
