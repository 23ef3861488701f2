// The wording that all Walks share.
import type { GenreText } from "../../vocabulary.js";

export const flags: GenreText["flags"] = {
  f: { en: "The line visits every cell.", ja: "線はすべてのマスを通ります。" },
};

export const walkMessages: GenreText["messages"] = {
  bkSizeLt: ["A white section of the line is shorter than its number.", "線が続けて通る白マスが数字より少ないです。"],
  bkSizeGt: ["A white section of the line is longer than its number.", "線が続けて通る白マスが数字より多いです。"],
  lnIsolate: ["The line misses a number.", "線の通らない数字があります。"],
  xClueShaded: ["A number stands on a cell that is not white.", "白マスでないところに数字があります。"],
};
