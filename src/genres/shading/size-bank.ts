// A bank that gives only the size of each piece, such as "5".
import * as p from "../../vocabulary.js";

/** The longest range that a URL may name by its end. */
const LONGEST_RANGE = 999;
/** By its letter, where each range ends that has one. */
const PRESETS: Readonly<Record<string, number>> = { i: 9, z: 0 };

const SIZES: p.PieceKind = {
  plural: 'sizes of 1 or more, such as "5"',
  isPiece: (piece) => typeof piece === "string" && /^[1-9]\d{0,7}$/.test(piece),
};

const sizesIn = ({ extras }: p.Scene): string[] => extras.bank ?? [];
const isRange = (sizes: string[]): boolean => sizes.every((size, i) => +size === i + 1);

function range(last: number): string[] {
  const sizes = [];
  while (sizes.length < last) sizes.push(String(sizes.length + 1));
  return sizes;
}

function readSizes(input: p.FileInput | p.UrlInput, head: string, next: () => string): string[] {
  if (Object.hasOwn(PRESETS, head)) return range(PRESETS[head]);
  if (!/^\d+$/.test(head)) throw input.error("bad-token", "expected a known bank or a count of pieces");
  return p.readPieces(input, SIZES, +head, next);
}

/** A preset's letter, or else the count and the sizes. */
function spell(sizes: string[]): string[] {
  const letter = isRange(sizes) && Object.keys(PRESETS).find((key) => PRESETS[key] === sizes.length);
  return letter ? [letter] : [String(sizes.length), ...sizes];
}

const file = /* @__PURE__ */ p.fileBank(SIZES, {
  read(input) {
    input.scene.extras.bank = readSizes(input, input.takeLine("the bank"), () => input.takeLine("the last piece"));
  },
  write: (scene) => `${spell(sizesIn(scene)).join("\n")}\n`,
});

const url: p.UrlSection = {
  read(input) {
    const where = "inside the bank of pieces";
    const word = (): string => {
      input.expect("/", where);
      return Object.hasOwn(PRESETS, input.peek()) ? input.take() : String(input.takeNumber(where));
    };
    const isShort = input.rest.startsWith("//");
    if (isShort) input.take();
    const head = word();
    if (isShort && +head > LONGEST_RANGE) throw input.error("too-large", `a range of sizes ends by ${LONGEST_RANGE}`);
    input.scene.extras.bank = isShort && +head >= 0 ? range(+head) : readSizes(input, head, word);
    if (input.peek() === "=") input.take();
  },
  write(scene) {
    const sizes = sizesIn(scene);
    const parts = spell(sizes);
    return isRange(sizes) && sizes.length <= LONGEST_RANGE ? `//${parts[0]}` : `/${parts.join("/")}`;
  },
};

/** The sizes, by default 1 to 9, and then which of them the player has ticked off. */
export function sizeBank(): p.Layer[] {
  // An empty bank has an empty line of ticks, and other sections may follow.
  const ticks: p.FileSection = {
    ...p.bankTicks,
    read: (input) => sizesIn(input.scene).length > 0 && p.bankTicks.read(input),
  };
  return [{ file, url, fillDefaults: ({ extras }) => void (extras.bank ??= range(PRESETS.i)) }, { file: ticks }];
}

export const largestSize = (scene: p.Scene): number => sizesIn(scene).reduce((most, size) => Math.max(most, +size), 1);

const largestOrNone = (scene: p.Scene): number => (sizesIn(scene).length > 0 ? largestSize(scene) : 0);

/** As a limit: the largest size of the bank, or 0 if it is empty. */
export const largestPiece: p.Measure = (places, scene) =>
  p.exact(places.cells().and(0).plus(scene.given(largestOrNone)));

/** No size is used too often, every region has a size of the bank, and every size is used. */
export function sizeBankRules(regionsFact: p.Fact<p.Regions>): p.StockRules {
  return p.stockRules(regionsFact, Number, (scene) => {
    const [regions, largest] = [regionsFact(scene), largestSize(scene)];
    // A region that outgrows every size is no piece, however it goes on.
    return (region) => (regions.size(region) > largest || regions.closed(region) ? regions.size(region) : undefined);
  });
}
