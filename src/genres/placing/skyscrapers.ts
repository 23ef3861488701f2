import * as p from "../../vocabulary.js";
import { text } from "./skyscrapers.text.js";
import {
  candidatesBesideGiven,
  entries,
  givenToken,
  noRepeatInLines,
  deducedInLines,
  values,
  withinSide,
} from "./latin.js";

const clues = p.outsideNumbers();
const cells = {
  file: p.choice(".", givenToken(p.numbers), p.decimal(entries)),
  url: p.unlessBlank(p.numbers, p.numbers.url),
  answer: entries.answer,
  gestures: entries.gestures,
};

const isSeen = (heights: p.Fact<p.Values>): p.Rule => p.every(p.filled(clues), p.skyline(heights), p.value(clues));

export const skyscrapers = p.defineGenre({
  id: "skyscrapers",
  aliases: ["building", "skyscraper"],
  text,
  layout: [p.framed(clues, cells, { suffix: candidatesBesideGiven })],
  rules: {
    nmDupRow: noRepeatInLines(values),
    nmSightNe: isSeen(values),
    ceNoNum: p.coveredBy(p.allCells, p.filled(values)),
    xNumberRange: withinSide(p.numbers, entries),
    xClueChanged: p.entriesKeep(p.numbers),
    xHiddenRepeat: p.whenAny(p.questionMarks, noRepeatInLines(deducedInLines)),
    xHiddenSight: p.whenAny(p.questionMarks, isSeen(deducedInLines)),
  },
});
