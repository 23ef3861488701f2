// Rectangles of shaded cells that form one ring through their corners.
import * as p from "../../vocabulary.js";

export const blocks = p.regionsOf(p.shaded);

/** How many of a block's cells meet a shaded cell at one of their corners, and there alone. */
function meetingAt(dx: number, dy: number): p.Measure {
  const cells = p.formula((scene) => {
    const shaded = scene.get(p.shaded);
    return shaded.and(shaded.beside(dx, dy)).without(shaded.beside(dx, 0).or(shaded.beside(0, dy)));
  });
  return p.count(cells);
}

const meetings = p.sum(p.sum(meetingAt(-1, -1), meetingAt(1, -1)), p.sum(meetingAt(-1, 1), meetingAt(1, 1)));

/** How many others a rectangle touches. A finished block of any other shape counts as touching none. */
const partners: p.Measure = (places, scene) => {
  const [{ least, most }, gaps] = [meetings(places, scene), p.gaps(places, scene)];
  const isMisshapen = gaps.least.above(0).and(gaps.applies);
  const fewest = least.without(isMisshapen);
  return { least: fewest, most: most === least ? fewest : most.without(isMisshapen), isCount: true };
};

export const ringRules = {
  csdDivide: p.connected(p.chainsOf(p.shaded)),
  rmIsolated: p.every(blocks, p.uncounted(partners), p.atLeast(1)),
  rmDeadend: p.every(blocks, p.uncounted(partners), p.otherThan(1)),
  rmBranch: p.every(blocks, partners, p.atMost(2)),
};
