// Lists outside the grid that give the sums of a line's runs of numbers, in order.
import * as p from "../../vocabulary.js";

/** Some cells or some places outside, from `first` on. */
interface Span {
  first: number;
  step: number;
  length: number;
}

const reversed = ({ first, step, length }: Span): Span => ({ first: first + (length - 1) * step, step: -step, length });
const indicesOf = ({ first, step, length }: Span): number[] => Array.from({ length }, (_, i) => first + i * step);

/** Whether a line can have the listed sums, as far as its first undecided cell. Any line fits a blank list. */
function startsRight(values: p.Values, line: Span, clues: p.Values, list: Span): boolean {
  let read = 0;
  let sum = 0;
  let hasList = false;
  let wanted: number = p.Clue.none;
  for (let i = 0; ; i++) {
    while (wanted === p.Clue.none && read < list.length) wanted = clues.at(list.first + read++ * list.step);
    hasList ||= wanted !== p.Clue.none;
    if (!hasList || i > line.length) return wanted === p.Clue.none;
    const value = i < line.length ? values.at(line.first + i * line.step) : p.Clue.empty;
    if (value >= 0) sum += value;
    else if (value !== p.Clue.empty) return sum === 0 || wanted === p.Clue.unknown || sum <= wanted;
    else if (sum > 0) {
      if (wanted !== sum && wanted !== p.Clue.unknown) return false;
      wanted = p.Clue.none;
      sum = 0;
    }
  }
}

/** Each line with a list has those sums. As in pzprjs, `check` passes over a line with an undecided cell. */
export function sumsAsListed(lists: p.Plane, source: p.Fact<p.Values>): p.Rule {
  return p.certain((scene, report) => {
    const { cols, rows, unfinished } = scene;
    const [clues, values] = [scene.plane(lists), source(scene)];
    const isDecided = (cell: number): boolean => values.at(cell) >= 0 || values.at(cell) === p.Clue.empty;
    // The places of a list go from the grid outwards.
    const list = { first: -1, step: -1, length: 0 };
    for (let index = 0; index < cols + rows; index++) {
      const isRow = index >= cols;
      const line = {
        first: isRow ? (index - cols) * cols : index,
        step: isRow ? 1 : cols,
        length: isRow ? cols : rows,
      };
      list.length = (line.length + 1) >> 1;
      list.first += list.length;
      if (
        startsRight(values, line, clues, list) &&
        (!unfinished || startsRight(values, reversed(line), clues, reversed(list)))
      )
        continue;
      const [cells, outside] = [indicesOf(line), indicesOf(list).filter((place) => clues.at(place) !== p.Clue.none)];
      if ((unfinished || cells.every(isDecided)) && report.places({ cells, outside })) return;
    }
  });
}
