// Circles on edges that part two areas, and add up their sizes.
import * as p from "../../vocabulary.js";
import { sizes, type SizedAreas } from "./area-sizes.js";
import { edgeSides, linksBy, type EdgeSide } from "./edge-clues.js";
import { undrawn } from "./numbered-areas.js";
import { seeminglyShared } from "./same-area.js";

type Codes = "nmSumNe" | "bdUnusedCircle" | "xHiddenSum";

/** A cell's clue or entry. As in pzprjs, a question mark counts as -2. */
const shown: p.Measure = (places, scene) => {
  const values = scene.get(sizes).atCells(places.cells());
  return p.exact(values, values.differs(p.Clue.none));
};

/** pzprjs takes a sum of -1 for one that it does not know. */
const unlessUnknown =
  (sum: p.Measure): p.Measure =>
  (places, scene) => {
    const interval = sum(places, scene);
    return { ...interval, applies: interval.least.differs(-1).and(interval.applies), isCount: true };
  };

export function circleRules(circles: p.Plane, sized: SizedAreas): Record<Codes, p.Rule> {
  const { areas, unmixed, claim } = sized;
  const sides = edgeSides(circles);
  const sharing = seeminglyShared(sized, undrawn);
  const unused = linksBy(sides, ({ clued, offset }) => p.soFar(p.both(clued, sharing(offset))));
  const atUnused = p.formula((scene) => scene.get(unused).right.or(scene.get(unused).down));
  // An area with a circle inside it is yet to be divided, so its size says nothing.
  const share = p.firstOf(shown, p.ofRegion(p.where(unmixed, p.count(atUnused), 0), claim));
  const size = p.ofRegion(areas, p.size);

  function addsUp({ clued, offset, clue, beyond, marking }: EdgeSide): p.Rule {
    const sum = marking(unlessUnknown(p.sum(share, beyond(share))));
    return p.every(p.except(clued, p.soFar(sharing(offset))), sum, p.from(1, clue));
  }

  /** What pzprjs overlooks: a 0, and the true sum beside a question mark. */
  function trulyAddsUp({ clued, offset, clue, beyond, marking }: EdgeSide): p.Rule {
    const hidden = p.both(clued, p.either(p.questionMarks, p.beside(p.questionMarks, ...offset)));
    return p.allOf(
      p.every(clued, marking(clue), p.otherThan(0)),
      p.whenAny(hidden, p.every(hidden, marking(p.sum(size, beyond(size))), clue)),
    );
  }

  return {
    nmSumNe: p.allOf(...sides.map(addsUp)),
    bdUnusedCircle: p.noLinks(unused),
    xHiddenSum: p.allOf(...sides.map(trulyAddsUp)),
  };
}
