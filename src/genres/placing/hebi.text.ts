import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Hebi-Ichigo", ja: "へびいちご" },
  description: {
    en: "Write snakes in the white cells, each a chain of neighbours numbered from 1, its head, to 5. No two snakes share a side. A head looks away from its 2, and sees no other snake before a black cell or the frame. A clue is the first number in the direction of its arrow, or 0 if none comes before a black cell or the frame.",
    ja: "白マスに、頭の1から5まで縦横に順につながるヘビを置きます。ヘビどうしは辺で接しません。頭は2と反対の方を向き、その先には黒マスか外枠までほかのヘビがいてはいけません。ヒントは矢印の先で最初に出会う数字で、黒マスか外枠まで数字がなければ0です。",
  },
  shared: [m.brNoValidNum, m.bkDupNum, m.xNumberRange, m.xNumberOnBlock, m.anNumberNe],
  messages: {
    bkSizeNe5: ["A snake does not have five cells.", "5マスでないヘビがいます。"],
    bkDupNum: ["A number repeats in a snake.", "1匹のヘビの中で同じ数字が重なっています。"],
    bsSnake: ["Two snakes share a side.", "2匹のヘビが辺で接しています。"],
    anNumberNe: [
      "A clue differs from the first number that it points at.",
      "ヒントが矢印の先の最初の数字と合いません。",
    ],
    snakeAttack: ["A snake looks at another.", "ヘビの向いた先にほかのヘビがいます。"],
    xNumberOnBlock: ["A number stands in a block.", "白マスでないところに数字が入っています。"],
  },
};
