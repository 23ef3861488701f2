// What is wrong with a board, offence by offence.
import type { Failure, Offence } from "pencilcheck/core";
import type { Game } from "./game.js";

export interface Finding {
  code: string;
  offence: Offence;
  /** No way of going on can mend it. Any other finding may only be unfinished. */
  isMistake: boolean;
}

const findingsIn = (failures: Failure[], isMistake: boolean): Finding[] =>
  failures.flatMap(({ code, offences = [] }) => offences.map((offence) => ({ code, offence, isMistake })));

const placesOf = ({ code, offence }: Finding): string[] => {
  const places = (["cells", "edges", "corners", "outside"] as const).flatMap(
    (on) => offence[on]?.map((index) => `${code} ${on} ${index}`) ?? [],
  );
  return places.length > 0 ? places : [code];
};

export const mistakesOf = ({ checker, board }: Game): Finding[] =>
  findingsIn(checker.conflicts(board, { explain: true }), true);

/** The mistakes, and then what else a check finds. */
export function allFindingsOf(game: Game): Finding[] {
  const mistakes = mistakesOf(game);
  const known = new Set(mistakes.flatMap(placesOf));
  const others = findingsIn(game.checker.check(game.board, { all: true, explain: true }).failures, false);
  return [...mistakes, ...others.filter((finding) => !placesOf(finding).some((place) => known.has(place)))];
}
