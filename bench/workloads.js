// What the benchmarks time.
import { solvedKuroclone } from "../build/js/cli/generators/kuroclone.js";
import { check, createBoard, genres, parse, toFile } from "pencilcheck";
import { boardsOf, corpus, hasCorpus } from "./boards.js";
import { flat } from "./measure.js";
import { createRandom, shuffled } from "./random.js";

const chosen = process.env.BENCH_GENRES?.split(",");
const unknown = chosen?.find((id) => !genres.some((genre) => genre.id === id));
if (unknown !== undefined) throw new RangeError(`BENCH_GENRES names "${unknown}", which is no genre's id`);

/** For the sections that go genre by genre. */
export const chosenGenres = genres.filter(({ id }) => chosen?.includes(id) ?? true);

/** Kuroclone has a generator, for boards of any size and as many as are wanted. */
export const generatedKuroclone = (side, random) =>
  createBoard("kuroclone", { ...solvedKuroclone({ cols: side, rows: side }, random), maxCells: 2 ** 24 });

function entryOf(text, origin) {
  const board = parse(text);
  return { text: flat(toFile(board)), cells: board.cols * board.rows, complete: check(board).complete, origin };
}

/** A solved board with one mark taken away, for want of the corpus's near-misses. */
function spoilt(text, random) {
  const board = parse(text);
  for (const { role, min, values } of Object.values(board.planes)) {
    const marked = [...values.keys()].filter((index) => role === "answer" && values[index] > 0);
    if (marked.length > 0) values[marked[random(marked.length)]] = Math.max(min, -1);
  }
  return toFile(board);
}

/** A genre's boards in the corpus, or else its own. */
function entriesOf(id, random = createRandom(1)) {
  if (hasCorpus) return corpus(`boards/${id}`).map(({ puzzle, origin }) => entryOf(puzzle, origin));
  return boardsOf(id).solved.flatMap((text) => [
    entryOf(text, "published"),
    entryOf(spoilt(text, random), "near-miss"),
  ]);
}

/** The published boards of 36 to 225 cells and as many wrong near-misses, of all genres, in one shuffled stream. */
export function realMix() {
  const random = createRandom(1);
  const entries = genres.flatMap(({ id }) => entriesOf(id)).filter(({ cells }) => cells >= 36 && cells <= 225);
  const published = entries.filter(({ origin }) => origin === "published");
  const wrong = shuffled(
    random,
    entries.filter(({ origin, complete }) => origin === "near-miss" && !complete),
  );
  return shuffled(random, [...published, ...wrong.slice(0, published.length)]);
}

const distanceFromTen = ({ cells }) => Math.abs(Math.log(cells / 100));

/** A genre's solved boards whose size is nearest to 10×10. */
export function solvedNearTen(id, most = 8) {
  const solved = entriesOf(id).filter(({ complete }) => complete);
  return solved.toSorted((a, b) => distanceFromTen(a) - distanceFromTen(b)).slice(0, most);
}

/** Its own solved boards of 10×10. */
export const ownTenByTen = (id) =>
  boardsOf(id)
    .solved.map((text) => entryOf(text))
    .filter(({ cells }) => cells === 100);
