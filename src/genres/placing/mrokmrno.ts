import * as p from "../../vocabulary.js";
import * as f from "./faces.js";
import { groupsOfSize, noneFacesItsLike } from "./facing-symbols.js";
import { text } from "./mrokmrno.text.js";
import { occupiedIn, withPencil } from "./sparse.js";

const [groups, triples] = [p.regionsOf(f.occupied), groupsOfSize(f.occupied, 3)];
const faces = p.uncounted(p.count(p.either(f.sureFaces, p.cellsWith(f.settled, f.MOUTHLESS, Infinity))));
const showing = (symbol: number): p.Fact<p.Mask> => p.both(p.cellsWith(f.settled, symbol), p.soFar(f.occupied));

/** The first letters of a word that reads across or down. */
const starting = (first: number, second: number): p.Fact<p.Mask> =>
  p.formula((scene) => {
    const seconds = scene.get(showing(second));
    return scene.get(showing(first)).and(seconds.beside(1, 0).or(seconds.beside(0, 1)));
  });
const [ok, no] = [starting(f.O, f.K), starting(f.N, f.O)];
const saying = (word: p.Fact<p.Mask>): p.Fact<p.Mask> =>
  p.cellsOf(p.where(p.where(triples, faces, 1), p.count(word), 1));
const anySymbol = { min: f.N, max: f.FROWN };

export const mrokmrno = p.defineGenre({
  id: "mrokmrno",
  text,
  layout: [p.digitsIn(f.given), withPencil(f.entries, { suffix: p.CANDIDATES })],
  choices: { entries: f.choices },
  rules: {
    bkSizeGt3: p.every(groups, p.size, p.atMost(3)),
    bkNoNum: p.allOf(
      p.every(triples, faces, 1),
      p.every(triples, p.uncounted(p.count(p.either(ok, no))), p.atLeast(1)),
    ),
    ceWrongSmile: p.noneOf(showing(f.SMILE), saying(no)),
    ceWrongFrown: p.noneOf(showing(f.FROWN), saying(ok)),
    ceNoMouth: p.noneOf(showing(f.MOUTHLESS)),
    nmDupRow: noneFacesItsLike(f.occupied, f.settled),
    bkSizeLt3: p.every(groups, p.size, p.atLeast(3)),
    xNumberRange: p.allOf(
      p.numbersWithin(anySymbol, f.given),
      p.every(occupiedIn(f.entries), p.value(f.entries), anySymbol),
    ),
    xClueChanged: p.noneOf(f.defaced),
  },
});
