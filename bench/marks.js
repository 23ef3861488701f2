// The player's marks on a board of any genre: all of them made, or some taken back.
import { genres } from "pencilcheck";

/** The indices of a plane that may hold a value. */
export function placesOf({ cols, rows }, plane) {
  const all = [...plane.values.keys()];
  if (plane.frame ?? (plane.on !== "edges" || plane.holds === "fences")) return all;
  if (plane.on === "corners")
    return all.filter((corner) => corner > cols && corner < rows * (cols + 1) && (corner % (cols + 1)) % cols);
  const firstVertical = (rows + 1) * cols;
  return all.filter((edge) =>
    edge < firstVertical ? edge >= cols && edge < rows * cols : ((edge - firstVertical) % (cols + 1)) % cols !== 0,
  );
}

/** Whether a plane's values are each a `Mark`, so that 2 says that nothing is there. */
export const holdsMarks = ({ holds }) => ["shading", "lights", "lines", "fences", "borders"].includes(holds);

export const answersOf = (board) => Object.values(board.planes).filter(({ role }) => role === "answer");

/** The same answer with every blank marked as empty. */
export function decided(board) {
  const copy = structuredClone(board);
  const { barred } = genres.find(({ id }) => id === board.genre) ?? {};
  const clues = Object.values(copy.planes).filter(({ role, on }) => role === "clue" && on === "cells");
  const hasClue = (cell) => clues.some(({ values, min }) => values[cell] !== (min < 0 ? -1 : 0));
  for (const plane of answersOf(copy).filter(({ min }) => min === 0)) {
    // Where the answer keeps off the clues and is no `Mark`, a 2 on one would be an offence.
    const keepsOff = barred?.[plane.name] && !holdsMarks(plane);
    const empty = plane.holds === "triangles" ? 1 : 2;
    for (const place of plane.frame === false ? placesOf(copy, plane) : plane.values.keys())
      plane.values[place] ||= keepsOff && hasClue(place) ? 0 : empty;
  }
  return copy;
}

/** A copy without some of its answer. */
export function erased(board, random, percent) {
  const copy = structuredClone(board);
  for (const { values, min } of answersOf(copy))
    values.set(values.map((value) => (random(100) < percent ? Math.max(min, -1) : value)));
  if (copy.segments) copy.segments = copy.segments.filter(() => random(100) >= percent);
  return copy;
}
