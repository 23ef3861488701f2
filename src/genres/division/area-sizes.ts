// What the genres share in which a number is the size of its area, and areas of one size never meet.
import * as p from "../../vocabulary.js";
import { wallsAndNumbers } from "./number-drags.js";
import {
  idsStayJoined,
  joinedForGood,
  numberedAreas,
  wallFree,
  withImpliedWalls,
  type AreaOptions,
} from "./numbered-areas.js";

const entries = /* @__PURE__ */ p.entries(p.numbers);

/** The player's numbers. An answer may show "#" on `holes`. */
export function sizeEntries(holes?: p.Plane): p.PlaneLayer {
  const layer = p.entries(p.numbers, undefined, holes);
  return { ...layer, answer: withImpliedWalls(layer.answer!, p.numbers, layer) };
}

/** Each cell's given number, or else the player's. */
export const sizes = /* @__PURE__ */ p.cluesOrEntries(p.numbers);

const highest = ({ cols, rows, extras }: p.Scene): number => (extras.flags.includes("t") ? 3 : cols * rows);

export const writesSizes = (options: { lowest?: number; given?: p.EdgeTest } = {}): p.Gestures =>
  wallsAndNumbers({ plane: entries, clues: p.numbers, highest, ...options });

export interface SizedAreas {
  readonly areas: p.Fact<p.Regions>;
  /** Those that hold no two different numbers. */
  readonly unmixed: p.Fact<p.Places>;
  /** The size that such an area claims: its number, or else its own. */
  readonly claim: p.Measure;
  readonly bkSizeLt: p.Rule;
  /** For the flag "t". */
  readonly bkSizeGt3: p.Rule;
  /** The other rules of sizes. */
  readonly sizeRules: Record<string, p.Rule>;
  /** The last rules: of walls, and our own. */
  readonly lastRules: Record<string, p.Rule>;
}

export function sizedAreas(options: AreaOptions = {}): SizedAreas {
  const written = p.numberedIn(sizes);
  const areas = numberedAreas(sizes, {
    ...options,
    neverParted: joinedForGood(sizes, options.unwalled, options.cells),
  });
  const unmixed = p.where(areas, p.spread(sizes, written), 0);
  const claim = p.firstOf(p.commonValue(sizes, written), p.finalSize);

  /** A number written on a question mark is its area's size. */
  const unveiled = p.both(p.questionMarks, p.filled(entries));
  const entriesFit = p.whenAny(unveiled, p.every(unveiled, p.ofRegion(areas, p.finalSize), p.value(entries)));

  return {
    areas,
    unmixed,
    claim,
    bkSizeLt: p.every(unmixed, p.size, p.atLeast(p.from(1, claim))),
    bkSizeGt3: p.whenFlag("t", p.every(areas, p.size, p.atMost(3))),
    sizeRules: {
      bsSameNum: p.allDiffer(p.touching(p.where(unmixed, claim, p.atLeast(1))), claim),
      bkSizeGt: p.every(unmixed, p.size, p.atMost(p.from(1, claim))),
      bkMixedNum: p.oneValuePerRegion(areas, sizes, written),
    },
    lastRules: {
      bdUnused: p.noWallInside(unmixed, options.unwalled ?? wallFree),
      xNumberRange: p.noneOf(p.cellsWith(sizes, 0)),
      xClueChanged: p.allOf(p.entriesKeep(p.numbers), entriesFit),
      xRegionParted: idsStayJoined(areas),
    },
  };
}
