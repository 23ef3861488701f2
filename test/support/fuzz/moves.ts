// Faulty lists of moves, for sound puzzles.
import { randomMoves } from "../random-moves.js";
import { otherNumber, pick, severalTimes } from "./chance.js";
import { noise } from "./text.js";
import { changedValue } from "./values.js";

const WORDS =
  "mouse key cursor left right rightx99 leftx0 enter shift BS z editmode playmode alt+1 -1 -0.5 .5 5.".split(" ");

/** Keeps the commas, so that the move may still be played. */
function changedMove(random, move) {
  const words = move.split(",");
  const at = random(words.length);
  const word =
    /\d$/.test(words[at]) && random(4) ? otherNumber(random, +words[at]) : pick(random, [...WORDS, noise(random)]);
  return words.with(at, word).join();
}

export function faultyMoves(random, { puzzles }) {
  const { board, url, answer } = pick(random, puzzles);
  // Those for a larger board press on the frame and beside it.
  const size = random(6) ? board : { cols: board.cols + 2, rows: board.rows + 2 };
  const sound = randomMoves(size, random, 1 + random(8));
  const at = random(sound.length);
  const moves = random(3)
    ? sound.with(
        at,
        severalTimes(random, sound[at], (move) => changedMove(random, move)),
      )
    : severalTimes(random, sound, (value) => changedValue(random, value));
  return { puzzle: (random(3) === 0 && url) || board, options: random(10) ? { moves } : { moves, answer } };
}
