export { aimedAway, sizeMismatches } from "./aim";
export { canonicalBitmap, newBitmap } from "./bitmap";
export { withExits } from "./degree";
export { emptyMask, newGrid } from "./grid";
export { label } from "./label";
export { addTo, beside, countCells, intersect, subtract, touching, unite } from "./mask";
export { addRegion, measure } from "./measure";
export { allocate, allocateFilled, fill, grow, mark, release } from "./memory";
export { readNames } from "./names";
export { paint } from "./paint";
export {
  firstByteAbove,
  firstIntOutside,
  overlay,
  selectBytes,
  selectEqual,
  selectInts,
  selectRightward,
} from "./select";
export { coincide, congruent, draw, kindOf } from "./shapes";
export { parts, repeats, selectRegions, tally } from "./tally";
export { readGrid } from "./tokenise";
