import { Clue, type BoardPlane } from "./board.js";

/** The text that shows a value of a plane of numbers, letters or symbols; empty if it shows none. */
export function labelOf({ holds, labels }: BoardPlane, value: number): string {
  if (value === Clue.unknown) return holds === "circled numbers" || holds === "block numbers" ? "" : "?";
  if (value < 0) return "";
  if (holds === "run lengths") return [...String(value)].join(" ").replaceAll("9", "?");
  return labels ? ([...labels][value] ?? String(value)) : String(value);
}
