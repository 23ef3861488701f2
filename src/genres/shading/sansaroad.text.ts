import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Sansa Road", ja: "サンサロード" },
  description: {
    en: "Shade cells so that the others form one connected road, which fills no 2×2 square. A triangle is unshaded and has exactly three unshaded cells beside it; every other cell of the road has two. Of the cells that a dot touches, more than half are shaded if it is black, exactly half if it is grey, and fewer than half if it is white.",
    ja: "マスを塗り、残る白マスを、2×2を埋めないひとつながりの道にします。三角のマスは塗らず、その隣の白マスはちょうど3つです。ほかの白マスの隣には白マスが2つあります。丸がかかるマスのうち黒マスは、黒丸なら半分より多く、灰色の丸ならちょうど半分、白丸なら半分より少なくなります。",
  },
  shared: [m.cuDivide, m.cu2x2, m.xClueShaded, m.csDotWhite, m.csDotBlack, m.csDotGray],
  messages: {
    cuLt3: ["Fewer than three ways lead from a triangle.", "三角から出る道が3本より少ないです。"],
    cuLt2: ["The road has a dead end.", "道に行き止まりがあります。"],
    cuGt3: ["Four ways lead from a triangle.", "三角から道が4本出ています。"],
    cuGt2: ["The road forks where there is no triangle.", "三角のないマスで道が分かれています。"],
    xClueShaded: ["A triangle is shaded.", "三角のマスが黒マスになっています。"],
    xNoRoad: ["Every cell is shaded, so there is no road.", "すべてのマスが塗られていて、道がありません。"],
  },
};
