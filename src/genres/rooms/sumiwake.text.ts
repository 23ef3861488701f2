import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Sumiwake", ja: "すみわけ" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. Of the cells that meet at a white circle one is shaded, and at a black circle two. A straight run of unshaded cells crosses at most one wall.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。白丸に接するマスは1つ、黒丸に接するマスは2つが黒マスになります。まっすぐ続く白マスが越えてよい境界線は1本までです。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.csLt2, m.bkUnshadeConsecGt3, m.csGt1, m.csLt1],
  messages: {
    csGt1: ["Several shaded cells meet at a white circle.", "白丸に接する黒マスが2つ以上あります。"],
    csLt1: ["No shaded cell lies at a white circle.", "白丸に接する黒マスがありません。"],
    csLt2: ["Fewer than two shaded cells meet at a black circle.", "黒丸に接する黒マスが2つより少ないです。"],
  },
};
