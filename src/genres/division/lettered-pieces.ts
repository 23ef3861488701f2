// What Pentominous and Tetrominous share: pieces of one size, whose shapes letters name.
import * as p from "../../vocabulary.js";
import { wallsAndNumbers } from "./number-drags.js";
import { idsStayJoined, joinedForGood, numberedAreas, wallFree, wallsAndBorders } from "./numbered-areas.js";

/** All of a genre but its id and its text. `shapes` has the id of a shape for each of the `labels`. */
export function letteredPieces(size: number, labels: string, shapes: string[]): Omit<p.Declaration, "id" | "text"> {
  const max = labels.length - 1;
  const names = p.numberPlane("letters", { name: "letters", max, labels });
  const entries = p.entries(names, p.numberPlane("letters", { name: "entries", role: "answer", min: -1, max, labels }));
  const inUrls = p.choice(p.table(names, ".", p.Clue.unknown), p.digits(names, 1, max + 1), p.table(p.holes, "c", 1));
  const clues: p.Layer = {
    file: p.choice(p.clueToken(names), p.table(p.holes, ". *")),
    url: p.runs(inUrls, { limit: "a URL has no place for a letter on a hole" }),
  };

  const values = p.cluesOrEntries(names);
  const cells = p.not(p.holeCells);
  const areas = numberedAreas(values, { size, cells, neverParted: joinedForGood(values, wallFree, cells) });
  const pieces = p.reaching(areas, p.size, size);

  function keys(key: string): number | null {
    if (key.length === 1 && labels.includes(key.toUpperCase())) return labels.indexOf(key.toUpperCase());
    return key === "-" ? p.Clue.unknown : key === "BS" || key === " " ? p.Clue.none : null;
  }

  return {
    layout: [clues, entries, wallsAndBorders(p.holes)],
    bareAnswer: "regions",
    gestures: wallsAndNumbers({ plane: entries, clues: names, blocks: p.holes, lowest: 0, highest: () => max, keys }),
    aids: [p.showsOutlines(areas)],
    rules: {
      bkSizeLt: p.every(areas, p.size, p.atLeast(size)),
      // As in pzprjs, a question mark names no shape, so it always fails.
      nmShapeNe: p.every(p.filled(values), p.ofRegion(pieces, p.shapeAmong(shapes)), p.value(values)),
      bsSameShape: p.allDiffer(p.touching(pieces), p.shape),
      bdUnused: p.noWallInside(areas, wallFree),
      bkSizeGt: p.every(areas, p.size, p.atMost(size)),
      xClueChanged: p.allOf(p.entriesKeep(names), p.noneOf(p.holeCells, p.filled(values))),
      xRegionParted: idsStayJoined(areas),
    },
  };
}
