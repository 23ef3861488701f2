// What Nawabari and its kin share: clues among holes, such as numbers that count the walls around their cell.
import * as p from "../../vocabulary.js";

export const countsAndHoles = /* @__PURE__ */ ((): p.Layer => ({
  file: p.choice(p.clueToken(p.numbers), p.table(p.holes, ". *")),
  url: p.runs(p.choice(p.table(p.numbers, ".", p.Clue.unknown), p.table(p.holes, "7", 1), p.digits(p.numbers, 1, 10)), {
    skip: "a",
    limit: "a URL has no place for a 7, for a number above 9, nor for a number on a hole",
  }),
}))();

/** Clues among holes. They share a grid of a file, and a URL has the holes after them if there are any. */
export function cluesThenHoles(token: p.Code, url: p.UrlSection): p.Layer {
  return {
    file: p.choice(token, p.table(p.holes, ". *")),
    url: p.inTurn(url, p.holesIfAny),
  };
}

export const framedBorders = /* @__PURE__ */ p.division({ frame: true, holes: p.holes });

interface CountedDivision {
  readonly areas: p.Fact<p.Regions>;
  readonly nmBorderNe: p.Rule;
  readonly bdDeadEnd: p.Rule;
}

/** The areas and the rules of their walls. No correct answer divides an enclosed area whose measure keeps the bound. */
export function countedDivision(measure: p.Measure, bound: p.Bound): CountedDivision {
  const cells = p.not(p.holeCells);
  const joins = p.both(p.unparted({ cells, whole: [measure, bound] }), p.linksWithin(cells));
  // The frame and the rim of a hole count as walls.
  const wallsAround: p.Measure = (places, scene) => {
    const { least, most } = p.linksAt(joins)(places, scene);
    const fewest = most.times(-1).plus(4);
    return { least: fewest, most: most === least ? fewest : least.times(-1).plus(4), isCount: true };
  };
  return { areas: p.regionsOf(cells, joins), nmBorderNe: p.everyClue(wallsAround), bdDeadEnd: p.noDanglingWall(cells) };
}

/** The rules where all areas have one size. */
export function equalSizeRules(size: number): Record<string, p.Rule> {
  const { areas, nmBorderNe, bdDeadEnd } = countedDivision(p.size, p.atMost(2 * size - 1));
  return {
    [`bkSizeLt${size}`]: p.every(areas, p.size, p.atLeast(size)),
    nmBorderNe,
    bdDeadEnd,
    [`bkSizeGt${size}`]: p.every(areas, p.size, p.atMost(size)),
  };
}
