export { apply, run } from "./apply";
export { canonicalBitmap, newBitmap } from "./bitmap";
export { newArray, newFilled } from "./column";
export { newGrid } from "./grid";
export { lastRunOf } from "./measure";
export { allocate, fill, grow, mark, release } from "./memory";
export { readNames } from "./names";
export { paint } from "./paint";
export { markPlace, markRegion } from "./report";
export { firstByteAbove, firstIntOutside } from "./select";
export { coincide, congruent, draw, kindOf } from "./shapes";
export { readGrid } from "./tokenise";

// Exported only to keep them out of `run`. A function is optimised as a whole, and only between its calls.
export { countAlong, facing, listCells, ringAt, rises, sidesAt, sight, step } from "./cells";
export { clueOf } from "./clues";
export { firstAlike, gather, group, join, put } from "./column";
export { contacts, unparted } from "./contacts";
export { lookUp } from "./dictionary";
export { label, regionsAt } from "./label";
export { embed } from "./mask";
export { field } from "./measure";
export { markExits, markMask, markPoints, markRays, markRegions } from "./report";
export { selectEqual } from "./select";
export { compareShapes, kinds } from "./shapes";
export { parts, selectRegions, tally } from "./tally";
export { forgetBlocks, passStep, takeSpare } from "./spares";
export { route, trace } from "./trace";
