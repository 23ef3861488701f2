// Shows an input so that it can be tried by hand.
import { inspect } from "node:util";
import { toJson } from "pencilcheck";

export function showInput({ call, puzzle, options }) {
  const whole = { depth: null, maxArrayLength: null, maxStringLength: null, breakLength: Infinity, compact: true };
  return `${call}(${JSON.stringify(typeof puzzle === "string" ? puzzle : toJson(puzzle))}, ${inspect(options, whole)})`;
}
