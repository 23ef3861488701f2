import * as p from "../../vocabulary.js";
import { wallsAndNumbers } from "./number-drags.js";
import { text } from "./fillomino.text.js";
import { idsStayJoined, numberedAreas, wallFree, wallsAndBorders, withImpliedWalls } from "./numbered-areas.js";

const entries = p.entries(p.numbers);
const values = p.cluesOrEntries(p.numbers);
const written = p.cellsWith(values, 0, Infinity);
const areas = numberedAreas(values);

/** The areas that hold no two different numbers, and the size that each claims: its number, or else its own. */
const unmixed = p.where(areas, p.spread(values, written), 0);
const claim = p.firstOf(p.commonValue(values, written), p.finalSize);

/** A number written on a question mark is its area's size. */
const unveiled = p.both(p.cellsWith(p.numbers, p.Clue.unknown), p.filled(entries));
const entriesFit = p.whenAny(unveiled, p.every(unveiled, p.ofRegion(areas, p.finalSize), p.value(entries)));

const highest = ({ cols, rows, extras }: p.Scene): number => (extras.flags.includes("t") ? 3 : cols * rows);

export const fillomino = p.defineGenre({
  id: "fillomino",
  aliases: ["fillomino01"],
  text,
  layout: [
    p.flag("t"),
    p.numbers,
    { ...entries, answer: withImpliedWalls(entries.answer!, p.numbers, entries) },
    wallsAndBorders(),
  ],
  gestures: wallsAndNumbers({ plane: entries, clues: p.numbers, highest }),
  aids: [p.showsOutlines(areas)],
  rules: {
    bkSizeLt: p.every(unmixed, p.size, p.atLeast(p.from(1, claim))),
    bkSizeGt3: p.whenFlag("t", p.every(areas, p.size, p.atMost(3))),
    bsSameNum: p.allDiffer(p.touching(p.where(unmixed, claim, p.atLeast(1))), claim),
    bkSizeGt: p.every(unmixed, p.size, p.atMost(p.from(1, claim))),
    bkMixedNum: p.oneValuePerRegion(areas, values, written),
    bdUnused: p.noWallInside(unmixed, wallFree),
    xNumberRange: p.noneOf(p.cellsWith(values, 0)),
    xClueChanged: p.allOf(p.entriesKeep(p.numbers), entriesFit),
    xRegionParted: idsStayJoined(areas),
  },
});
