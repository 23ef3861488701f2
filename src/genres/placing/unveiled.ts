import * as p from "../../vocabulary.js";

/** The clues and the player's entries, with a number that is written on a question mark in its place. */
export function withGuesses(entries: p.Plane): p.Fact<p.Values> {
  return p.formula((scene) => {
    const [given, entered] = [scene.plane(p.numbers), scene.plane(entries)];
    const isCovered = given.column().equals(p.Clue.unknown).and(entered.column().above(-1));
    return given.replaced(isCovered.choose(p.Clue.none, given.column())).over(entered);
  });
}
