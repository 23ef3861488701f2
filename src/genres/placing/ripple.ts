import * as p from "../../vocabulary.js";
import { positive } from "./latin.js";
import { filledRoomRules, roomsWithHoles } from "./numbered-rooms.js";
import { text } from "./ripple.text.js";

/** Between equal numbers of a row or a column lie at least that many cells. */
function spacedOut(source: p.Fact<p.Values>): p.Rule {
  const numbered = positive(source);
  return p.certain((scene, report) => {
    const cells = numbered(scene).list();
    const numbers = source(scene).atCells(cells);
    const lastOfKind = new Array<number>(cells.length).fill(0);
    const places = p.placesAt(cells);
    for (const line of [p.row, p.column]) {
      const kinds = numbers.firstAlike(line(places, scene).least);
      const step = line === p.row ? 1 : scene.cols;
      for (let i = 0; i < cells.length; i++) {
        const cell = cells.read(i);
        const kind = kinds.read(i);
        const last = lastOfKind[kind];
        if (kind < i && cell - last <= step * numbers.read(i) && report.places({ cells: [last, cell] })) return;
        lastOfKind[kind] = cell;
      }
    }
  });
}

export const ripple = p.defineGenre({
  id: "ripple",
  aliases: ["hakyukoka"],
  text,
  layout: roomsWithHoles,
  rules: filledRoomRules(p.holes, (source) => ({ nmSmallGap: spacedOut(source) })),
});
