import * as p from "../../vocabulary.js";
import { text } from "./skyscrapers.text.js";
import { noRepeatInLines, withinSide } from "./latin.js";

const clues = p.outsideNumbers();
const entries = p.entries(p.numbers);
const given = ["q", p.choice(p.decimal(p.numbers), p.table(p.numbers, "-2", p.Clue.unknown))];
const cells = {
  file: p.choice(".", given, p.decimal(entries)),
  url: p.unlessBlank(p.numbers, p.numbers.url),
  answer: entries.answer,
};

const heights = p.cluesOrEntries(p.numbers);

export const skyscrapers = p.defineGenre({
  id: "skyscrapers",
  aliases: ["building", "skyscraper"],
  text,
  layout: [p.framed(clues, cells, { suffix: p.CANDIDATES })],
  rules: {
    nmDupRow: noRepeatInLines(heights),
    nmSightNe: p.every(p.filled(clues), p.skyline(heights), p.value(clues)),
    ceNoNum: p.coveredBy(p.allCells, p.filled(heights)),
    xNumberRange: withinSide(p.numbers, entries),
    xClueChanged: p.entriesKeep(p.numbers),
  },
});
