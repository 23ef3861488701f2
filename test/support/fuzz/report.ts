// Shows an input in full, as the call that it makes.
import { inspect } from "node:util";

const WHOLE = { depth: null, maxArrayLength: null, maxStringLength: null, breakLength: Infinity, compact: true };

export const showInput = ({ call, puzzle, options }) =>
  `${call}(${inspect(puzzle, WHOLE)}, ${inspect(options, WHOLE)})`;
