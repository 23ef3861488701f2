// Faulty answers to sound puzzles.
import { inSomeShape, printed, randomPart } from "./answer-forms.js";
import { pick, severalTimes } from "./chance.js";
import { noise } from "./text.js";
import { changedValue } from "./values.js";

/** The board's own answer, or that with another part, or one part alone. */
function partsFor(random, genre, { board, answer }) {
  if (random(2)) return answer;
  const name = pick(random, Object.keys(genre.answer));
  const isHalf = /^(horizontal|vertical)/.test(name);
  return { ...((isHalf || random(3) === 0) && answer), [name]: randomPart(random, board, name, answer[name]) };
}

export function faultyAnswer(random, { genre, puzzles }) {
  const sample = pick(random, puzzles);
  const parts = Object.entries(partsFor(random, genre, sample)).map(([name, grid]) => [
    name,
    name === "paths" || random(2) ? grid : inSomeShape(random, grid),
  ]);
  const isBare = parts.length === 1 && parts[0][0] === Object.keys(genre.answer)[0] && random(2);
  const sound = isBare ? parts[0][1] : Object.fromEntries(parts);
  const given = random(5) ? sound : printed(random, sound);
  const options = { answer: random(4) ? severalTimes(random, given, (value) => changedValue(random, value)) : given };
  if (random(12) === 0) {
    const symbols = { [noise(random)]: "#", [pick(random, [".", "#", "0", " "])]: noise(random) };
    options.symbols = random(3) ? symbols : changedValue(random, symbols);
  }
  return { puzzle: (random(3) === 0 && sample.url) || sample.board, options };
}
