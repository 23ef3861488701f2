// The floors of a building: numbers that name one, elevators that change it, and the lines that cannot keep to both.
import * as p from "../../vocabulary.js";
import { GOAL, START, isAt, lineFrom } from "./marked-ends.js";
import { paths } from "./paired-clues.js";
import { hexPlusOne } from "./url-numbers.js";

/** The elevators, among the numbers. */
const [EITHER_WAY, UP, DOWN] = [-2, -3, -4];

export function floorsLayer(): p.Layer {
  const shaft: p.Glyph = { shape: "fill", tone: "grey", char: "" };
  const going = (text: string, char: string): p.Glyph[] => [shaft, { shape: "text", text, char }];
  const glyphs = { [EITHER_WAY]: [{ ...shaft, char: "░" }], [UP]: going("▲", "△"), [DOWN]: going("▼", "▽") };
  const plane = p.numberPlane("numbers", { min: DOWN, look: { glyphs: { "*": [{ shape: "text" }], ...glyphs } } });
  return {
    file: p.choice(".", p.clueToken(plane), p.table(plane, { U: UP, D: DOWN })),
    url: p.runs(p.choice(p.table(plane, { 0: UP, 1: DOWN }), hexPlusOne(plane, 1)), {
      limit: "a URL has no place for a 0, or a number above 1126350",
    }),
  };
}

/** From the gravest on. */
const CODES = ["bdwMismatch", "bdwSkipElevator", "bdwInvalidUp", "bdwInvalidDown", "bdwGroundFloor", "bdwTopFloor"];
const [MISMATCH, STAYS, RISES, SINKS, BELOW_GROUND, ABOVE_TOP] = [0, 1, 2, 3, 4, 5];

interface Fault {
  /** Its place in `CODES`. */
  readonly kind: number;
  /** From the clue before it to the one at which it shows. */
  readonly cells: number[];
}

/** The faults of a walk that may start on any floor. It is on one from `low` to `high`, but not on `left`. */
function faultsAlong(cells: readonly number[], clues: p.Values, top: number): Fault[] {
  const faults: Fault[] = [];
  let [low, high, left, last] = [1, top, 0, 0];
  for (let i = 0; i < cells.length; i++) {
    const clue = clues.at(cells[i]);
    if (clue === p.Clue.none || clue === 0) continue;
    let kind = -1;
    if (clue > 0) {
      if (clue === left) kind = STAYS;
      else if (clue < low || clue > high)
        kind =
          low === high
            ? faultAfter(clues.at(cells[last]))
            : clue === 1 || clue === top
              ? STAYS
              : clue < low
                ? SINKS
                : RISES;
      low = high = clue;
      left = 0;
    } else {
      const way = clue !== EITHER_WAY ? clue : high === 1 ? UP : low === top ? DOWN : EITHER_WAY;
      if (way === UP && low === top) kind = ABOVE_TOP;
      if (way === DOWN && high === 1) kind = BELOW_GROUND;
      left = way === EITHER_WAY && low === high ? low : 0;
      low = way === UP ? Math.min(low + 1, top) : 1;
      high = way === DOWN ? Math.max(high - 1, 1) : top;
    }
    if (kind >= 0) faults.push({ kind, cells: cells.slice(last, i + 1) });
    last = i;
  }
  return faults;
}

/** What is wrong if a number is not the only floor that the clue before it leaves. */
const faultAfter = (clue: number): number =>
  clue === EITHER_WAY ? STAYS : clue === UP ? SINKS : clue === DOWN ? RISES : MISMATCH;

const gravest = (faults: readonly Fault[]): number =>
  faults.reduce((least, { kind }) => Math.min(least, kind), CODES.length);

/** The faults of a line with two ends, if it is wrong in every direction in which it may be walked. */
function faultsOfLine(scene: p.Scene, first: number, ends: readonly number[], top: number): Fault[] {
  const walks: Fault[][] = [];
  for (const end of ends) {
    if (isAt(scene, end, GOAL)) continue;
    const cells = lineFrom(scene, end);
    if (isAt(scene, cells[cells.length - 1], START)) continue;
    const found = faultsAlong(cells, scene.plane(p.numbers), top);
    if (found.length === 0) return found;
    // Where both directions are equally bad, pzprjs takes the one that comes up into the line's first cell.
    if (end === first || (!ends.includes(first) && cells[cells.indexOf(first) - 1] === first + scene.cols))
      walks.unshift(found);
    else walks.push(found);
  }
  const [one = [], other = one] = walks;
  return gravest(one) <= gravest(other) ? one : other;
}

/** The faults of all lines, in the order of their first cells. */
const faults = /* @__PURE__ */ p.fact((scene): Fault[] => {
  const [clues, lines] = [scene.plane(p.numbers), paths(scene)];
  const top = clues.column().total("max", 1) + (scene.extras.flags.includes("m") ? 0 : clues.length);
  const ends: number[][] = [];
  for (let line = 0; line <= lines.count; line++) ends.push([]);
  for (const end of p.steps(scene).withExits(p.Exits.one).toArray()) ends[lines.at(end)].push(end);
  const all: Fault[] = [];
  for (let line = 1; line < ends.length; line++) {
    if (ends[line].length !== 2) continue;
    for (const fault of faultsOfLine(scene, lines.first(line), ends[line], top)) all.push(fault);
  }
  // Codes have a fixed order, so one that would come before that of the first fault waits until this is mended.
  return all.filter(({ kind }) => kind >= all[0].kind);
});

export function floorRules(): Record<string, p.Rule> {
  const without = (kind: number): p.Rule =>
    p.certain((scene, report) =>
      faults(scene).some((fault) => fault.kind === kind && report.places({ cells: fault.cells })),
    );
  return Object.fromEntries(CODES.map((code, kind) => [code, without(kind)]));
}
