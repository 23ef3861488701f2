// The words of a header.
import { genres } from "pencilcheck";
import { otherNumber, pick } from "./chance.js";

export const namesOf = ({ id, urlId = id, aliases = [] }) => [id, urlId, ...aliases];

/** Another genre's name for the same data, or another name of this one. */
export function otherName(random, genre) {
  const name = pick(random, namesOf(random(4) ? pick(random, genres) : genre));
  return random(10) ? name : name.toUpperCase();
}

/** Some sizes keep the count of cells, so that the data may still fit. */
export function otherSize(random, first, second) {
  const side = 1 + random(random(8) ? 9 : 100);
  return pick(random, [
    [second, first],
    [1, first * second],
    [first * second, 1],
    [side, side],
    [side, 1 + random(3)],
    [otherNumber(random, first), second],
    [first, otherNumber(random, second)],
  ]);
}
