import * as p from "../../vocabulary.js";
import { text } from "./kakuro.text.js";

const { blocks, across, down, outside, file } = p.runClues({ blank: 0 });

const char = (plane: p.Plane): p.Code =>
  p.alphabet(plane, "-0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ", p.Clue.none);
const limit = "a URL has no place for a sum above 45";

/** A URL lists only the sums outside that have a white cell next to them. */
function outsideWhiteCells(scene: p.Scene): number[] {
  const { cols, rows } = scene;
  const places = Array.from({ length: cols + rows }, (_, place) => place);
  return places.filter((place) => !scene.plane(blocks).at(place < cols ? place : (place - cols) * cols));
}

const clues: p.Layer = {
  file,
  url: p.inTurn(
    p.runs(p.sequence(p.implied(blocks, 1), p.choice(".", [char(down), char(across)])), { skip: "k", limit }),
    { ...p.runs(p.choice(char(outside), "."), { skip: "", limit, places: outsideWhiteCells }), planes: [outside] },
  ),
};
const entries = p.entries(undefined, undefined, blocks);

const white = p.not(p.filled(blocks));
const [rows, columns] = [p.rowsOf(white), p.columnsOf(white)];
const written = p.positive(entries);
const addsUp = (runs: p.Fact<p.Regions>, direction: number, sums: p.Plane): p.Rule =>
  p.every(runs, p.total(entries, 9, { onceFilled: true }), p.from(1, p.clueBefore(direction, sums, outside)));

const typing = { highest: () => 9, cornerless: (scene: p.Scene, cell: number) => !white(scene).has(cell) };

export const kakuro = p.defineGenre({
  id: "kakuro",
  text,
  layout: [clues, entries],
  // In pzprjs a sum keeps clicks off its block, but not keys.
  gestures: { ...p.writesNumbers({ ...typing, clues: across }), key: p.writesNumbers(typing).key },
  rules: {
    nmDupRow: p.allOf(...[rows, columns].map((runs) => p.distinct(written, p.value(entries), p.whichOf(runs)))),
    nmSumRowNe: p.allOf(addsUp(rows, p.Direction.left, across), addsUp(columns, p.Direction.up, down)),
    ceNoNum: p.coveredBy(white, p.filled(entries)),
    xNumberRange: p.numbersWithin({ min: 1, max: 9 }, entries),
    xNumberOnBlock: p.noneOf(p.filled(entries), p.filled(blocks)),
    xSumWithoutBlock: p.noneOf(white, p.either(p.filled(across), p.filled(down))),
  },
});
