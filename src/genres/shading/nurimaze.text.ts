import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nuri-Maze", ja: "ぬりめいず" },
  description: {
    en: "Shade whole tiles, but none with a symbol, to make a maze. The unshaded cells are connected and form no loop, and no 2×2 square is all one colour. The way from S to G passes every circle and no triangle.",
    ja: "記号のないタイルを丸ごと塗って迷路を作ります。白マスはひとつながりで輪を作らず、同じ色が2×2を埋めません。SからGへの道は、すべての○を通り、△は通りません。",
  },
  shared: [m.bkMixed, m.cuDivide, m.cs2x2, m.cu2x2, m.cuLoop, m.objShaded],
  messages: {
    bkMixed: ["A tile is only partly shaded.", "一部だけ塗られたタイルがあります。"],
    routeIgnoreCP: ["The way from S to G misses a circle.", "SからGへの道が通らない○があります。"],
    routePassDeadEnd: ["The way from S to G passes a triangle.", "SからGへの道が△を通っています。"],
    xStartGoalTwice: ["There is more than one S or G.", "SかGが2つ以上あります。"],
  },
};
