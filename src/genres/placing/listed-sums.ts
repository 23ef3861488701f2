// Lists outside the grid that give the sums of a line's runs of numbers, in order.
import * as p from "../../vocabulary.js";

const reversed = (line: p.ListedLine): p.ListedLine => ({
  ...line,
  first: line.first + (line.length - 1) * line.step,
  step: -line.step,
  listed: line.listed.slice(0, line.count).reverse(),
});

/** Whether a line can have the listed sums, as far as its first undecided cell. */
function startsRight(values: p.Values, { first, step, length, listed, count }: p.ListedLine): boolean {
  let done = 0;
  let sum = 0;
  for (let i = 0; i <= length; i++) {
    const wanted = done < count ? listed[done] : p.Clue.none;
    const value = i < length ? values.at(first + i * step) : p.Clue.empty;
    if (value >= 0) sum += value;
    else if (value !== p.Clue.empty) return sum === 0 || wanted === p.Clue.unknown || sum <= wanted;
    else if (sum > 0) {
      if (wanted !== sum && wanted !== p.Clue.unknown) return false;
      done++;
      sum = 0;
    }
  }
  return done === count;
}

function isDecided(values: p.Values, { first, step, length }: p.ListedLine): boolean {
  const cells = Array.from({ length }, (_, i) => first + i * step);
  return cells.every((cell) => values.at(cell) >= 0 || values.at(cell) === p.Clue.empty);
}

/** Each line with a list has those sums. As in pzprjs, `check` passes over a line with an undecided cell. */
export function sumsAsListed(lists: p.Plane, source: p.Fact<p.Values>): p.Rule {
  return p.everyList(lists, (scene) => {
    const values = source(scene);
    return (line) => {
      if (line.count === 0) return true;
      if (scene.unfinished) return startsRight(values, line) && startsRight(values, reversed(line));
      return startsRight(values, line) || !isDecided(values, line);
    };
  });
}
