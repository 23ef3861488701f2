import * as p from "../../vocabulary.js";
import { LONG_VOWEL, NASAL, kana } from "./kana.js";
import { distinctWords, initials, successions } from "./words.js";
import { text } from "./yokeimoji.text.js";

const longVowels = p.cellsWith(kana, LONG_VOWEL);
const nasals = p.cellsWith(kana, NASAL);
const endings = p.either(longVowels, nasals);

export const yokeimoji = p.defineGenre({
  id: "yokeimoji",
  text,
  layout: [kana, p.shading, p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    cuBadStart: p.noneOf(initials, endings),
    cuBadSequence: p.noNeighbours(p.either(successions(endings, longVowels), successions(nasals, nasals))),
    bankGt: distinctWords,
    ceNoNum: p.coveredBy(p.allCells, p.filled(kana)),
  },
});
