// What the genres share in which some cells get a number and the others stay empty.
import * as p from "../../vocabulary.js";

/** The entry of a cell that the player has marked as empty. */
const EMPTY = -2;

/** The player's numbers, where a file has `emptyToken` for a cell marked as empty. An answer may show "#" on `blocks`. */
export function sparseEntries(
  emptyToken: string,
  blocks: p.Plane,
  suffix?: typeof p.CANDIDATES,
): p.PlaneLayer<p.FileSection> {
  const look: p.Look = { glyphs: { "*": [{ shape: "text" }], [EMPTY]: [{ shape: "circle", size: 0.16, char: "+" }] } };
  const plane = p.numberPlane("numbers", { name: "entries", role: "answer", min: EMPTY, look });
  const code = p.choice(p.decimal(plane), p.table(plane, emptyToken, EMPTY), p.table(p.pencil, ". + - = % c"));
  return { ...p.entries(p.numbers, plane, blocks), file: p.tokens(code, { suffix }) };
}

/** The cells with a number of `least` or more. On an unfinished board, a blank cell may yet get one unless it is among `never`. */
export function written(source: p.Plane | p.Fact<p.Values>, least: number, never: p.Fact<p.Mask>): p.Fact<p.Mask> {
  const anywhere = p.cellsWith(source, least, Infinity);
  return p.formula((scene) => {
    const cells = scene.get(anywhere);
    return cells.isExact ? cells : cells.upTo(cells.sure.or(cells.without(scene.get(never))));
  });
}
