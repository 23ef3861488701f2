import * as p from "../../vocabulary.js";
import { wallsAndNumbers } from "./number-drags.js";
import { text } from "./pentominous.text.js";
import { idsStayJoined, numberedAreas, wallFree, wallsAndBorders } from "./numbered-areas.js";

const labels = "FILNPTUVWXYZ";
const SHAPES = `3:011110010 5:11111 4:11111000 4:11000111 3:111110 3:111010010
  3:101111 3:100100111 3:100110011 3:010111010 4:11110100 3:110010011`.split(/\s+/);

const names = p.numberPlane("letters", { name: "letters", max: 11, labels });
const entries = p.entries(
  names,
  p.numberPlane("letters", { name: "entries", role: "answer", min: -1, max: 11, labels }),
);
const clues: p.Layer = {
  file: p.choice(p.clueToken(names), p.table(p.holes, ". *")),
  url: p.runs(p.choice(p.table(names, ".", p.Clue.unknown), p.digits(names, 1, 12), p.table(p.holes, "c", 1)), {
    limit: "a URL has no place for a letter on a hole",
  }),
};

const values = p.cluesOrEntries(names);
const pieces = numberedAreas(values, { size: 5, cells: p.not(p.filled(p.holes)) });
const pentominoes = p.reaching(pieces, p.size, 5);

function keys(key: string): number | null {
  if (key.length === 1 && labels.includes(key.toUpperCase())) return labels.indexOf(key.toUpperCase());
  return key === "-" ? p.Clue.unknown : key === "BS" || key === " " ? p.Clue.none : null;
}

export const pentominous = p.defineGenre({
  id: "pentominous",
  text,
  layout: [clues, entries, wallsAndBorders(p.holes)],
  bareAnswer: "regions",
  gestures: wallsAndNumbers({ plane: entries, clues: names, blocks: p.holes, lowest: 0, highest: () => 11, keys }),
  aids: [p.showsOutlines(pieces)],
  rules: {
    bkSizeLt: p.every(pieces, p.size, p.atLeast(5)),
    // As in pzprjs, a question mark names no shape, so it always fails.
    nmShapeNe: p.every(p.filled(values), p.ofRegion(pentominoes, p.shapeAmong(SHAPES)), p.value(values)),
    bsSameShape: p.allDiffer(p.touching(pentominoes), p.shape),
    bdUnused: p.noWallInside(pieces, wallFree),
    bkSizeGt: p.every(pieces, p.size, p.atMost(5)),
    xClueChanged: p.allOf(p.entriesKeep(names), p.noneOf(p.filled(p.holes), p.filled(values))),
    xRegionParted: idsStayJoined(pieces),
  },
});
