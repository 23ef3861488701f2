// The boards on which pzprjs gives no verdict to compare with. docs/formats.md lists those where it gives a wrong one.
import { boardsOf } from "./boards.js";

/** `codes` are ours for the board. */
export function defeatsPzprjs({ genre, cols, planes }, codes) {
  // It moves or drops what our own codes find doubled.
  if (codes.includes("xRoomNumbers") || codes.includes("xStartGoalTwice")) return true;
  if (codes.some((code) => boardsOf(genre).defeatsPzprjs?.includes(code))) return true;
  // It throws on a letter or a wall in a hole.
  if (genre === "pentominous" || genre === "tetrominous") return planes.holes.values.includes(1);
  // It throws on two holes that touch.
  if (genre === "snakepit") {
    const { values } = planes.holes;
    return values.some((hole, cell) => hole && [1, cols - 1, cols, cols + 1].some((step) => values[cell + step]));
  }
  // It drops a 0 from a file.
  if (genre === "familyphoto") return planes.numbers.values.includes(0);
  // It goes round a loop that lies at the way in for ever.
  if (["icebarn", "icelom", "icelom2"].includes(genre))
    return codes.includes("stNoLine") && !codes.includes("lrDeadEnd");
  // It takes each row of one cell for the column.
  return cols === 1 && ["nonogram", "coral", "cts", "battleship", "japanesesums"].includes(genre);
}

/** The codes that must be those of pzprjs: not our own, nor later ones that depend on the order of its search. */
export function comparable(genre, codes) {
  const { accidents = [] } = boardsOf(genre);
  return [...new Set(codes)].filter((code, i) => !code.startsWith("x") && (i === 0 || !accidents.includes(code)));
}
