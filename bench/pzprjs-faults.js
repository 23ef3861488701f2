// The boards on which pzprjs gives no verdict to compare with. docs/formats.md lists those where it gives a wrong one.

/** `codes` are ours for the board. */
export function defeatsPzprjs({ genre, cols, planes }, codes) {
  // It moves or drops what our own codes find doubled.
  if (codes.includes("xRoomNumbers") || codes.includes("xStartGoalTwice")) return true;
  // It throws on a letter or a wall in a hole.
  if (genre === "pentominous") return planes.holes.values.includes(1);
  // It goes round a loop that lies at the way in for ever.
  if (genre === "icebarn") return codes.includes("stNoLine") && !codes.includes("lrDeadEnd");
  // It takes each row of one cell for the column.
  return cols === 1 && (genre === "nonogram" || genre === "battleship");
}
