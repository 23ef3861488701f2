import * as p from "../../vocabulary.js";
import { text } from "./araf.text.js";

const clueCount = p.count(p.clues);
const areas = p.areas({ whole: [clueCount, p.atMost(3)] });
const withTwoClues = p.reaching(areas, clueCount, 2);

/** A question mark is less than any number. */
const [lowest, highest] = [p.lowest(p.numbers, p.clues), p.highest(p.numbers, p.clues)];
const withTwoNumbers = p.where(withTwoClues, lowest, p.atLeast(0));

export const araf = p.defineGenre({
  id: "araf",
  text,
  layout: [p.circledNumbers, p.borders],
  rules: {
    bkArafEqual: p.allOf(...[lowest, highest].map((clue) => p.every(withTwoClues, p.size, p.otherThan(clue)))),
    bkArafTooSmall: p.every(withTwoNumbers, p.size, p.atLeast(lowest)),
    bkArafTooBig: p.every(withTwoNumbers, p.size, p.atMost(highest)),
    bkLessThan2Num: p.every(areas, clueCount, p.atLeast(2)),
    bkMoreThan2Num: p.every(areas, clueCount, p.atMost(2)),
    bdDeadEnd: p.noDanglingWall(),
  },
});
