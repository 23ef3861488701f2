import { check, choicesAt, conflicts, parse } from "pencilcheck";
import { hasCorpus } from "../boards.js";
import { reportByGenre } from "../by-genre.js";
import { answersOf, decided, erased, placesOf } from "../marks.js";
import { confirm, median, printTable } from "../measure.js";
import { createRandom } from "../random.js";
import { chosenGenres, solvedNearTen } from "../workloads.js";

const TRIALS = 400;

/** A mark that a player could make, as a function that makes it on any copy of the board. */
function otherMark(solved, random) {
  const pick = (list) => list[random(list.length)];
  if (solved.segments) {
    const ends = solved.segments.flatMap((segment) => segment.slice(0, 2));
    const [from, to] = [pick(ends), pick(ends)];
    return from === to ? undefined : (board) => board.segments.push([from, to]);
  }
  const plane = pick(answersOf(solved));
  const place = pick(placesOf(solved, plane));
  if (place === undefined) return undefined;
  const isOther = (value) => value !== plane.values[place] && value > Math.max(plane.min, -1);
  const value = pick(choicesAt(solved, plane.name, place).filter(isOther));
  return value === undefined ? undefined : (board) => (board.planes[plane.name].values[place] = value);
}

/** How often `conflicts` finds, on a half-filled board, a mark that would spoil the full one. */
function catchRate(id) {
  const random = createRandom(1);
  const boards = solvedNearTen(id).map(({ text }) => decided(parse(text)));
  let [trials, caught] = [0, 0];
  for (let attempt = 0; trials < TRIALS && attempt < 50 * TRIALS; attempt++) {
    const solved = boards[attempt % boards.length];
    const mark = otherMark(solved, random);
    if (!mark) continue;
    const [full, half] = [structuredClone(solved), erased(solved, random, 50)];
    mark(full);
    if (check(full).complete) continue;
    confirm(conflicts(half).length === 0);
    mark(half);
    trials++;
    caught += +(conflicts(half).length > 0);
  }
  return caught / trials;
}

const percent = (rate) => `${Math.round(100 * rate)}%`;
const rates = chosenGenres.map(({ id }) => [id, catchRate(id)]);
reportByGenre(
  "catch-rates",
  "Catch rates by genre",
  `How often \`conflicts\` finds one wrong mark on a half-filled board of ${hasCorpus ? "the corpus" : "the project's own"}, in ${TRIALS} trials.`,
  ["Genre", "Caught"],
  rates.map(([id, rate]) => [id, percent(rate)]),
);
const weakest = rates.toSorted((a, b) => a[1] - b[1]).slice(0, 5);
printTable(
  "One wrong mark on a half-filled board",
  ["Median genre", "Weakest"],
  [[percent(median(rates.map(([, rate]) => rate))), weakest.map(([id, rate]) => `${id} ${percent(rate)}`).join(", ")]],
);
