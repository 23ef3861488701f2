// Measures of the player's numbers in the white cells near a black one.
import * as p from "../../vocabulary.js";
import { entries } from "./latin.js";

/** For a column of cells, a column for each of their neighbours, with -1 off the board. */
type Neighbourhood = (cells: p.Column) => p.Column[];

export const fourBeside: Neighbourhood = (cells) => p.DIRECTIONS.map((way) => cells.step(way));

export const eightAround: Neighbourhood = (cells) => {
  const [up, down, left, right] = fourBeside(cells);
  const corners = [up, down].flatMap((some) => [some.step(p.Direction.left), some.step(p.Direction.right)]);
  return [up, down, left, right, ...corners];
};

export const white = /* @__PURE__ */ p.not(p.clues);
export const entered = /* @__PURE__ */ p.formula((scene) => scene.plane(entries));

/** The sum of the numbers, which go up to `highest`. Unless they `mayLack` one, there is no sum while a white cell has none. */
export function sumOf(neighbourhood: Neighbourhood, highest: number, { mayLack = false } = {}): p.Measure {
  return (places, scene) => {
    const neighbours = neighbourhood(places.cells());
    const areWhite = neighbours.map((cells) => scene.get(white).at(cells));
    const numbers = neighbours.map((cells, i) => areWhite[i].choose(scene.plane(entries).atCells(cells), 0));
    const total = (of: (number: p.Column, i: number) => p.Column): p.Column => p.Column.sum(numbers.map(of));
    const sum = total((number) => number.max(0));
    const paint: p.Interval["paint"] = (brush) =>
      neighbours.forEach((cells, i) => brush.points(areWhite[i].choose(cells, -1)));
    if (!scene.unfinished) {
      const applies = mayLack ? undefined : total((number, i) => number.below(1).and(areWhite[i])).equals(0);
      return { ...p.exact(sum, applies), isCount: true, paint };
    }
    const blanks = total((number) => number.equals(p.Clue.none).and(1));
    return { least: mayLack ? sum : sum.plus(blanks), most: sum.plus(blanks.times(highest)), isCount: true, paint };
  };
}

const bitOfDigit = /* @__PURE__ */ p.tabulated((digit) => (digit >= 1 && digit <= 9 ? 1 << digit : 0));

/** A bit for each digit that stands more than once in the eight cells around. */
export const repeatsAround: p.Measure = (places, scene) => {
  const bits = bitOfDigit(
    scene.plane(entries).column().min(10).and(scene.plane(p.numbers).column().equals(p.Clue.none)),
  );
  const neighbours = eightAround(places.cells());
  const digits = neighbours.map((cells) => bits.at(cells, 0));
  let [seen, repeats] = [digits[0], digits[0].and(0)];
  for (const digit of digits.slice(1)) [seen, repeats] = [seen.or(digit), repeats.or(seen.and(digit))];
  return {
    ...p.exact(repeats),
    paint: (brush) => neighbours.forEach((cells, i) => brush.points(digits[i].and(repeats).above(0).choose(cells, -1))),
  };
};
