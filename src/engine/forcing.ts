// Before `conflicts` looks for offences, the rules make the marks that they force. A set knows how to pass on to the
// sets that it was made from, and in the end to a plane, that some of its undecided points must be in it, or out.
import type { Mask } from "./mask.js";
import * as Op from "./ops.js";

export interface Forcing {
  /** `points` has one bound. Those that are decided stay as they are. */
  (points: Mask, isIn: boolean): void;
  /** How many times it comes to write to a plane. */
  readonly writes: number;
}

/** Sets that reuse their parts would need exponentially many. */
const MOST_WRITES = 16;

export function forcing(writes: number, force: (points: Mask, isIn: boolean) => void): Forcing | undefined {
  return writes > 0 && writes <= MOST_WRITES ? Object.assign(force, { writes }) : undefined;
}

/** For the intersection, the union or the difference of two sets. */
export function joinedForcing(code: number, a: Mask, b: Mask): Forcing | undefined {
  const isUnion = code === Op.UNITE;
  // Whether each must be in its set to settle the result alone.
  const [aSettles, bSettles] = [isUnion, code !== Op.INTERSECT];
  const notSettledBy = (points: Mask, other: Mask, settles: boolean): Mask =>
    settles ? points.without(other.possible) : points.and(other.sure);
  return forcing((a.forcing?.writes ?? 0) + (b.forcing?.writes ?? 0), (points, isIn) => {
    const isEither = isIn === isUnion;
    a.forcing?.(isEither ? notSettledBy(points, b, bSettles) : points, isEither === aSettles);
    b.forcing?.(isEither ? notSettledBy(points, a, aSettles) : points, isEither === bSettles);
  });
}
