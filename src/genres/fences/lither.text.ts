import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Litherslink", ja: "Litherslink" },
  description: {
    en: "Draw lines along the edges so that one, three or four of them meet at every dot. They close no ring, and fall into at least two separate trees. A number counts the sides of its cell that have a line.",
    ja: "どの点にも線が1本、3本、4本のいずれかで集まるように、マスの辺に沿って線を引きます。線は輪を作らず、2つ以上の木に分かれます。数字は、そのマスの辺のうち線がある本数です。",
  },
  shared: [m.brNoLine, m.nmLineNe, m.lnHasLoop],
  messages: {
    lnSnLine: ["The lines make fewer than two trees.", "線が2つ以上の木に分かれていません。"],
    lnNoBranchOrTerm: ["A dot has no line, or exactly two.", "線がない点か、ちょうど2本の点があります。"],
    nmLineNe: ["A number differs from the count of lines around it.", "数字が周りの線の本数と合いません。"],
  },
};
