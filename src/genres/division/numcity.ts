import * as p from "../../vocabulary.js";
import * as d from "./districts.js";
import { wallsAndNumbers } from "./number-drags.js";
import { text } from "./numcity.text.js";

const entries = p.entries(d.given);
const lesser = p.where(d.districts, p.value(d.ranks), p.otherThan(1));
const following = p.where(lesser, d.cellsOfRankBefore, p.atLeast(1));

export const numcity = p.defineGenre({
  id: "numcity",
  text,
  layout: [d.given, entries, d.wallsAndJoins()],
  gestures: wallsAndNumbers({ plane: entries, clues: d.given, highest: d.mostDistricts, numbersOnly: true }),
  rules: {
    nmAdjacent: p.noNeighbours(p.both(d.equallyRanked, p.walled)),
    nmOrder: p.every(following, d.cellsOfRankBefore, p.atLeast(p.sum(d.cellsOfRank, 1))),
    nmNoSequence: p.every(lesser, d.cellsOfRankBefore, p.atLeast(1)),
    nmDivide: p.allMatch(p.sharing(d.districts, d.roomAndRank), d.reach),
    ceNoNum: p.coveredBy(p.allCells, d.ranked),
    xClueChanged: p.entriesKeep(d.given),
  },
});
