// Lists of runs outside the grid that leave something open: their order, or some of their lengths.
import * as p from "../../vocabulary.js";

export interface ListTests {
  /** For a finished line. `hasGap` says that a blank lies between two clues. It may reorder the arrays. */
  fits(listed: number[], runs: number[], hasGap: boolean, scene: p.Scene): boolean;
  /** For any other, with "#", "." or "?" for each cell. It need not find every way of being wrong. */
  mayFit(listed: number[], line: string): boolean;
}

/** The runs of shaded cells in each row and column that has a list pass some tests. */
export function runsFitLists(plane: p.Plane, tests: ListTests): p.Rule {
  return p.everyList(plane, (scene) => {
    const shaded = p.shaded(scene);
    return (line) => {
      if (line.count === 0) return true;
      const listed = line.listed.slice(0, line.count);
      const marks = shaded.isExact ? "" : marksOf(shaded, line);
      return marks.includes("?")
        ? tests.mayFit(listed, marks)
        : tests.fits(listed, runsOf(shaded, line), line.hasGap, scene);
    };
  });
}

function marksOf(shaded: p.Mask, { first, step, length }: p.ListedLine): string {
  const markOf = (cell: number): string => (shaded.has(cell) ? "#" : shaded.possible.has(cell) ? "?" : ".");
  return Array.from({ length }, (_, i) => markOf(first + i * step)).join("");
}

function runsOf(shaded: p.Mask, { first, step, length }: p.ListedLine): number[] {
  const runs: number[] = [];
  for (let i = 0, run = 0; i <= length; i++) {
    if (i < length && shaded.has(first + i * step)) run++;
    else if (run > 0) {
      runs.push(run);
      run = 0;
    }
  }
  return runs;
}

/** The parts of a line between its unshaded cells. */
const stretchesOf = (line: string): string[] => line.split(".").filter(Boolean);
const added = (lengths: number[]): number => lengths.reduce((total, next) => total + next, 0);
const shadedIn = (line: string): number => line.replace(/[^#]/g, "").length;
const roomIn = (line: string): number => line.replaceAll(".", "").length;

/** Sorting costs more than searching on all but long lists. */
const MOST_SEARCHED = 16;

/** Whether each run has a clue of its own. It uses up the list. */
function areAmong(runs: number[], listed: number[]): boolean {
  if (listed.length > MOST_SEARCHED) for (const list of [runs, listed]) list.sort((a, b) => a - b);
  let used = 0;
  for (const run of runs) {
    const found = listed.indexOf(run, used);
    if (found < 0) return false;
    if (listed.length > MOST_SEARCHED) used = found + 1;
    else listed[found] = listed[used++];
  }
  return true;
}

/** The list has the length of each run, in any order. */
export const inAnyOrder: ListTests = {
  fits: (listed, runs) => listed.length === runs.length && areAmong(runs, listed),
  mayFit(listed, line) {
    const [total, longest] = [added(listed), listed.reduce((most, next) => Math.max(most, next))];
    if (total < shadedIn(line) || total > roomIn(line)) return false;
    const finished = stretchesOf(line).flatMap((stretch) => (stretch.includes("?") ? [] : stretch.length));
    return line.split(/[.?]/).every(({ length }) => length <= longest) && areAmong(finished, listed);
  },
};

/** The clue that stands for any number of runs. */
const ASTERISK = 0;
/** Each retry costs as much as had matched, so without a limit the time could be quadratic. */
const MOST_RETRIED = 255;

const allows = (clue: number, run: number): boolean => clue === run || clue === p.Clue.unknown;

/** Each asterisk takes in as few runs as it can, and one more whenever what follows it fails. */
function matches(listed: number[], runs: number[], scene: p.Scene): boolean {
  let next = 0;
  for (let run = 0, retryClue = -1, retryRun = 0; run < runs.length;) {
    if (next < listed.length && listed[next] === ASTERISK) {
      retryClue = ++next;
      retryRun = run;
    } else if (next < listed.length && allows(listed[next], runs[run])) {
      next++;
      run++;
    } else if (retryClue < 0) {
      return false;
    } else if (next - retryClue > MOST_RETRIED) {
      throw p.errorAt(
        "too-large",
        scene,
        "cells",
        0,
        `at most ${MOST_RETRIED} numbers in a row may follow an asterisk`,
      );
    } else {
      next = retryClue;
      run = ++retryRun;
    }
  }
  while (next < listed.length && listed[next] === ASTERISK) next++;
  return next === listed.length;
}

/** Whether a line agrees with its list as far as the first asterisk or undecided cell. */
function startsRight(listed: number[], line: string): boolean {
  for (const [i, stretch] of stretchesOf(line).entries()) {
    const undecided = stretch.indexOf("?");
    if (listed[i] === ASTERISK || undecided === 0) break;
    if (undecided > 0) return listed[i] === p.Clue.unknown || undecided <= listed[i];
    if (!allows(listed[i], stretch.length)) return false;
  }
  return true;
}

/** The list has the runs in order, where a question mark is any one run and an asterisk any number of them. */
export const withWildcards: ListTests = {
  // As in pzprjs, asterisks with a blank between them need a run.
  fits: (listed, runs, hasGap, scene) => (runs.length > 0 || !hasGap) && matches(listed, runs, scene),
  mayFit(listed, line) {
    const least = added(listed.map((clue) => (clue === p.Clue.unknown ? 1 : clue)));
    if (least > roomIn(line) || (least < shadedIn(line) && listed.every((clue) => clue > 0))) return false;
    return startsRight(listed, line) && startsRight(listed.reverse(), [...line].reverse().join(""));
  },
};

/** Lists above the grid and to its left that may have question marks, and 0 for an asterisk. */
export function wildcardLists(): ReturnType<typeof p.outsideNumbers> {
  const look: p.Look = {
    glyphs: { [ASTERISK]: [{ shape: "text", text: "*", size: 0.9, at: [0, 0.15] }], "*": [{ shape: "text" }] },
  };
  return p.outsideNumbers({ sides: 2, depth: "half", ticked: true, min: p.Clue.unknown, look });
}
