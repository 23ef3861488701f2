// A bank that gives only the size of each piece, such as "5".
import * as p from "../../vocabulary.js";

const MOST_PIECES = 10_000;
/** The longest range that a URL may name by its end. */
const LONGEST_RANGE = 999;
/** By its letter, where each range ends that has one. */
const PRESETS: Readonly<Record<string, number>> = { i: 9, z: 0 };

type Refusal = (code: "bad-token" | "too-large", cause: string) => Error;

const isSize = (piece: unknown): boolean => typeof piece === "string" && /^[1-9]\d{0,7}$/.test(piece);
const sizesIn = ({ extras }: p.Scene): string[] => extras.bank ?? [];
const isRange = (sizes: string[]): boolean => sizes.every((size, i) => +size === i + 1);

function range(last: number): string[] {
  const sizes = [];
  while (sizes.length < last) sizes.push(String(sizes.length + 1));
  return sizes;
}

function readSizes(head: string, next: () => string, refusal: Refusal): string[] {
  if (Object.hasOwn(PRESETS, head)) return range(PRESETS[head]);
  if (!/^\d+$/.test(head)) throw refusal("bad-token", "expected a known bank or a count of pieces");
  if (+head > MOST_PIECES) throw refusal("too-large", `a bank holds at most ${MOST_PIECES} pieces`);
  const sizes = [];
  while (sizes.length < +head) {
    sizes.push(next());
    if (!isSize(sizes.at(-1))) throw refusal("bad-token", "a piece of this bank must be a size of 1 or more");
  }
  return sizes;
}

/** A preset's letter, or else the count and the sizes. */
function spell(sizes: string[]): string[] {
  const letter = isRange(sizes) && Object.keys(PRESETS).find((key) => PRESETS[key] === sizes.length);
  return letter ? [letter] : [String(sizes.length), ...sizes];
}

const file: p.FileSection = {
  planes: [],
  role: "clue",
  extra: "bank",
  read(input) {
    const [head, next] = [input.takeLine("the bank"), () => input.takeLine("the last piece")];
    input.scene.extras.bank = readSizes(head, next, (code, cause) => input.error(code, cause));
  },
  write: (scene) => `${spell(sizesIn(scene)).join("\n")}\n`,
  verify(scene) {
    const { bank } = scene.extras;
    if (Array.isArray(bank) && bank.length <= MOST_PIECES && [...bank].every(isSize)) return;
    const cause = `the bank must be an array of at most ${MOST_PIECES} sizes, such as "5"`;
    throw p.errorAt("bad-board", scene, "board", 0, cause);
  },
};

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
    input.scene.extras.bank =
      isShort && +head >= 0 ? range(+head) : readSizes(head, word, (code, cause) => input.error(code, cause));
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
  const [, { file: ticks }] = p.bank({}, "");
  // An empty bank has an empty line of ticks, and other sections may follow.
  const unlessEmpty = (section: p.FileSection): p.FileSection => ({
    ...section,
    read: (input) => sizesIn(input.scene).length > 0 && section.read(input),
  });
  return [
    { file, url, fillDefaults: ({ extras }) => void (extras.bank ??= range(PRESETS.i)) },
    { file: ticks && "read" in ticks ? unlessEmpty(ticks) : ticks },
  ];
}

export const largestSize = (scene: p.Scene): number => sizesIn(scene).reduce((most, size) => Math.max(most, +size), 1);

const largestOrNone = (scene: p.Scene): number => (sizesIn(scene).length > 0 ? largestSize(scene) : 0);

/** As a limit: the largest size of the bank, or 0 if it is empty. */
export const largestPiece: p.Measure = (places, scene) =>
  p.exact(places.cells().and(0).plus(scene.given(largestOrNone)));

interface Stock {
  /** The indices of the bank's pieces of one size. */
  pieces: number[];
  placed: number[];
}

function stocksOf(regionsFact: p.Fact<p.Regions>): p.Fact<Stock[]> {
  return p.fact((scene) => {
    const bySize = new Map<number, Stock>();
    const stockOf = (size: number): Stock => {
      let stock = bySize.get(size);
      if (!stock) bySize.set(size, (stock = { pieces: [], placed: [] }));
      return stock;
    };
    sizesIn(scene).forEach((size, piece) => stockOf(+size).pieces.push(piece));
    const [regions, largest] = [regionsFact(scene), largestSize(scene)];
    for (let region = 1; region <= regions.count; region++) {
      // A region that outgrows every size is no piece, however it goes on.
      if (regions.size(region) > largest || regions.closed(region)) stockOf(regions.size(region)).placed.push(region);
    }
    return [...bySize.values()];
  });
}

/** No size is used too often, every region has a size of the bank, and every size is used. */
export function sizeBankRules(regions: p.Fact<p.Regions>): { noSurplus: p.Rule; noStranger: p.Rule; noneLeft: p.Rule } {
  const stocks = stocksOf(regions);
  const noStockThat = (isWrong: (stock: Stock) => boolean): p.Rule =>
    p.certain((scene, report) => {
      for (const stock of stocks(scene)) {
        if (isWrong(stock) && stock.placed.some((region) => report.region(regions(scene), region))) return;
      }
    });
  return {
    noSurplus: noStockThat(({ pieces, placed }) => pieces.length > 0 && placed.length > pieces.length),
    noStranger: noStockThat(({ pieces }) => pieces.length === 0),
    noneLeft: p.onceDecided(regions, (scene, report) => {
      if (stocks(scene).some(({ pieces, placed }) => placed.length < pieces.length)) report.board();
    }),
  };
}

/** Ticks off the sizes that some regions have. */
export function showsUsedSizes(regions: p.Fact<p.Regions>): p.Aid {
  const stocks = stocksOf(regions);
  return (scene, shown) => {
    const used = stocks(scene).flatMap(({ pieces, placed }) => pieces.slice(0, placed.length));
    shown.bankTicks = [...new Set([...used, ...(shown.bankTicks ?? [])])];
  };
}
