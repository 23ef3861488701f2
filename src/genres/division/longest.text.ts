import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "The Longest", ja: "短辺消失" },
  description: {
    en: "Draw walls, along the frame too, to divide the board into polygons. All the longest sides of each polygon are given in full. Each given wall is part of a longest side of a polygon beside it.",
    ja: "外周も含めて線を引き、盤面を多角形に分けます。どの多角形でも、最も長い辺はすべて最初からある線だけでできています。最初からある線は、接する多角形のどちらかで最も長い辺の一部になります。",
  },
  shared: [m.bdDeadEnd, m.xRegionParted, m.bkNotClosed, m.xWallInside],
  messages: {
    bdNotGiven: [
      "A longest side of a region has a wall that was not given.",
      "領域の最も長い辺に、最初にはなかった線が含まれています。",
    ],
    bdGivenUnused: [
      "A given wall is in no longest side of a region.",
      "最初からある線が、どの領域の最も長い辺にも含まれていません。",
    ],
    bkNotClosed: ["A region lacks a wall along the frame.", "外周に線が引かれていないところがあります。"],
    xWallInside: ["A wall has the same region on both sides.", "線の両側が同じ領域です。"],
  },
};
