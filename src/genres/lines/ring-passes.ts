// The clues of Tapa-Like Loop, which list the lengths of the loop's passes through the ring of eight cells around them.
import * as p from "../../vocabulary.js";

/** In a URL, a list of `count` lengths is a number in `base` with 0 for a question mark, plus `first`, in base 36. */
function lists(count: number, first: number, base: number, spelt: (plane: p.Plane) => p.Code): p.Code {
  const read = (number: number): number[] | undefined =>
    number >= first && number < first + base ** count
      ? [Number((number - first).toString(base).padStart(count, "0").replaceAll("0", "9"))]
      : undefined;
  const write = ([clue]: readonly number[]): number => first + parseInt(String(clue).replaceAll("9", "0"), base);
  return p.recoded([p.runLengths], spelt, read, write);
}

export const passLengths = /* @__PURE__ */ ((): p.Layer => {
  const code = p.choice(
    p.alphabet(p.runLengths, "012345678."),
    lists(2, 360, 8, (plane) => p.choice(["a", p.digits(plane, 1, 36, 360)], ["b", p.digits(plane, 1, 36, 396)])),
    lists(3, 36, 7, (plane) => p.sequence("+", p.digits(plane, 2, 36))),
    lists(4, 36, 6, (plane) => p.sequence("-", p.digits(plane, 2, 36))),
  );
  const limit = "a URL has no place for a list of lengths that cannot fit around a cell";
  return { file: p.runLengths.file, url: p.runs(code, { limit }) };
})();

/** A ring has a bit for each cell, clockwise from the top left, and a bit for the link from each to the next. */
const RING = 0xff;

const endsOf = (links: number): number => (links | (links << 1) | (links >> 7)) & RING;

function passesOf(cells: number, links: number): number[] {
  const lengths = [];
  for (let first = 0; first < 8; first++) {
    if (!((cells >> first) & 1) || (links >> ((first + 7) & 7)) & 1) continue;
    let length = 1;
    while ((links >> ((first + length - 1) & 7)) & 1) length++;
    lengths.push(length);
  }
  return lengths;
}

/** Whether a test passes for `sure` with any of the bits of `possible`. */
function someBetween(sure: number, possible: number, test: (bits: number) => boolean): boolean {
  const open = possible & ~sure;
  for (let added = open; ; added = (added - 1) & open) {
    if (test(sure | added)) return true;
    if (added === 0) return false;
  }
}

/** From the lowest byte of `ring`: its sure cells and links, and those in doubt. As in pzprjs, a closed ring fits no clue. */
const canFit = /* @__PURE__ */ p.tabulated((clue, ring) => {
  const [cells, links, moreCells, moreLinks] = [0, 8, 16, 24].map((shift) => (ring >> shift) & RING);
  const fitsWith = (drawn: number): boolean =>
    drawn !== RING &&
    someBetween(cells | endsOf(drawn), moreCells, (visited) => p.listsLengths(clue, passesOf(visited, drawn)));
  return +someBetween(links, moreLinks, fitsWith);
});

/** 1 if the passes of some lines around a cell can be those that its clue lists, and else 0. */
export function passesFit(linksFact: p.Fact<p.Links>): p.Measure {
  return (places, scene) => {
    const { up, down, left, right } = p.Direction;
    const [middles, lines] = [places.cells(), scene.get(linksFact)];
    const [n, s, w, e] = [up, down, left, right].map((way) => middles.step(way));
    const [nw, ne, sw, se] = [n.step(left), n.step(right), s.step(left), s.step(right)];
    const bitsOf = (links: p.Links): p.Column => {
      const [visited, level, upright] = [links.ends(), links.right, links.down];
      return [
        ...[nw, n, ne, e, se, s, sw, w].map((cells) => visited.at(cells)),
        ...[level.at(nw), level.at(n), upright.at(ne), upright.at(e)],
        ...[level.at(s), level.at(sw), upright.at(w), upright.at(nw)],
      ]
        .map((truths, bit) => truths.and(1 << bit))
        .reduce((some, next) => some.or(next));
    };
    const sure = bitsOf(lines.sure);
    const ring = lines.isExact ? sure : bitsOf(lines.possible).without(sure).times(0x10000).or(sure);
    return p.exact(canFit(p.clue(places, scene).least, ring));
  };
}
