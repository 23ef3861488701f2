// The words for corners, the outside, the frame, segments and offset rows, by their definitions and with no care for speed.
// Each takes a board of test/support/wider-probe.ts. A measure gives undefined for a place that lacks it.
import { getBoardValue, getCell, getCorner, getEdge, getOutside, spotOfOutside } from "pencilcheck/core";
import { range } from "../../../bench/random.js";

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const SIDES = Object.keys(STEPS);

export const cellsOf = ({ cols, rows }) => range(cols * rows).map((cell) => [Math.floor(cell / cols), cell % cols]);
export const cornersOf = ({ cols, rows }) => cellsOf({ cols: cols + 1, rows: rows + 1 });
export const surroundOf = ({ cols, rows }) =>
  cellsOf({ cols: cols + 2, rows: rows + 2 }).map(([y, x]) => [y - 1, x - 1]);
const isOn = ({ cols, rows }, y, x) => y >= 0 && x >= 0 && y < rows && x < cols;
export const at = (board, plane, y, x) => (isOn(board, y, x) ? getCell(board, plane, y, x) : undefined);
export const isShaded = (board, y, x) => at(board, "shading", y, x) === 1;
const beyond = ([y, x], side) => [y + STEPS[side][0], x + STEPS[side][1]];
const opposite = (side) => SIDES[SIDES.indexOf(side) ^ 1];
const count = (list, test) => list.filter(test).length;
const sum = (list) => list.reduce((a, b) => a + b, 0);

/** The value of the edge on one side of any point of the surround; undefined where there is no such edge. */
export function edge(board, plane, point, side) {
  if (isOn(board, ...point)) return getEdge(board, plane, ...point, side);
  return isOn(board, ...beyond(point, side))
    ? getEdge(board, plane, ...beyond(point, side), opposite(side))
    : undefined;
}

/** The sides by which lines leave a cell for another. */
export const exitsOf = (board, point) =>
  SIDES.filter(
    (side) => isOn(board, ...point) && isOn(board, ...beyond(point, side)) && edge(board, "lines", point, side) === 1,
  );

/** The connected groups among some nodes, given pairs of them. */
export function groupsOf(pairs) {
  let groups = [];
  for (const pair of pairs.map((ends) => ends.map(String))) {
    const joined = groups.filter((group) => pair.some((end) => group.includes(end)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...new Set([...joined.flat(), ...pair])]];
  }
  return groups;
}

/** The cells of the row or column that a place outside faces, the nearest first. */
export function lineAt(board, place) {
  const { side, line } = spotOfOutside(board, place);
  const cells = cellsOf(board).filter((cell) => cell[+(side === "up" || side === "down")] === line);
  return side === "down" || side === "right" ? cells.reverse() : cells;
}

export function skyline(board, place) {
  const heights = lineAt(board, place).map((cell) => at(board, "entries", ...cell));
  return count(heights, (height, i) => height > Math.max(0, ...heights.slice(0, i)));
}

export function clueBefore(board, [y, x], side) {
  const clue =
    at(board, "numbers", ...beyond([y, x], side)) ?? getOutside(board, "outside", side, side === "up" ? x : y);
  return clue < 0 ? undefined : clue;
}

export function total(board, cells) {
  const numbers = cells.map((cell) => at(board, "entries", ...cell));
  return numbers.every((number) => number > 0) ? sum(numbers) : undefined;
}

export function areRunsListed(board) {
  return ["up", "left"].every((side) =>
    range(side === "up" ? board.cols : board.rows).every((line) => {
      const places = range(board.planes.outside.values.length).filter((place) => {
        const spot = spotOfOutside(board, place);
        return spot.side === side && spot.line === line;
      });
      const listed = places.map((place) => board.planes.outside.values[place]).filter((length) => length >= 0);
      const runs =
        lineAt(board, places[0])
          .map((cell) => +isShaded(board, ...cell))
          .join("")
          .match(/1+/g) ?? [];
      return `${listed.reverse()}` === `${runs.map(({ length }) => length)}`;
    }),
  );
}

const boxSums = (cells) =>
  [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])) + Math.max(...cells.map((cell) => cell[axis])));

export function asymmetry(cells, isIn = (y, x) => cells.some((cell) => cell[0] === y && cell[1] === x)) {
  const [ys, xs] = boxSums(cells);
  return count(cells, ([y, x]) => isIn(y, x) !== isIn(ys - y, xs - x));
}

/** In half cells. The dots are the numbers in cells, the walls, and the numbers on inner corners. */
export function dotsIn(board, cells) {
  return cells.flatMap(([y, x]) => {
    const [hasRight, hasDown] = [x < board.cols - 1, y < board.rows - 1];
    const found = [
      at(board, "numbers", y, x) !== -1,
      hasRight && getEdge(board, "marks", y, x, "right") === 1,
      hasDown && getEdge(board, "marks", y, x, "down") === 1,
      hasRight && hasDown && getCorner(board, "corners", y + 1, x + 1) !== -1,
    ];
    return range(4)
      .filter((kind) => found[kind])
      .map((kind) => [2 * y + (kind >> 1), 2 * x + (kind & 1)]);
  });
}

export function offCentre(board, cells) {
  const dots = dotsIn(board, cells);
  return dots.length === 1 ? sum(boxSums(cells).map((middle, axis) => Math.abs(middle - dots[0][axis]))) : undefined;
}

/** In half cells from the left; undefined for a cell that its row lacks. */
export function brickX(board, y, x) {
  const shape = getBoardValue(board, "offsets");
  const isIndented = y % 2 === (shape < 2 ? 1 : 0);
  return isIndented && shape % 3 === 0 && x === board.cols - 1 ? undefined : 2 * x + +isIndented;
}

export function hasShadedBrick(board, [y, x], dx, dy) {
  const own = 2 * x + +(y % 2 === (getBoardValue(board, "offsets") < 2 ? 1 : 0));
  return range(board.cols).some(
    (col) => isShaded(board, y + dy, col) && brickX(board, y + dy, col) === own + (dy ? dx : 2 * dx),
  );
}

export const segmentsOf = (board) => board.segments.map((ends) => ends.map((corner) => cornersOf(board)[corner]));

export const diagonalsOf = (board) =>
  cellsOf(board).flatMap(
    ([y, x]) =>
      [
        [],
        [
          [
            [y, x],
            [y + 1, x + 1],
          ],
        ],
        [
          [
            [y, x + 1],
            [y + 1, x],
          ],
        ],
      ][at(board, "slashes", y, x)],
  );

export const endsAt = (segments, corner) => count(segments.flat(), (end) => `${end}` === `${corner}`);

/** Where a point lies on a segment, from 0 to 1; undefined if it is off its line. */
function along([[y1, x1], [y2, x2]], [y, x]) {
  if ((y - y1) * (x2 - x1) !== (x - x1) * (y2 - y1)) return undefined;
  return x1 === x2 ? (y - y1) / (y2 - y1) : (x - x1) / (x2 - x1);
}

export const passesThrough = (segment, point) => along(segment, point) > 0 && along(segment, point) < 1;

export function overlap(a, b) {
  const ends = b.map((end) => along(a, end));
  return !ends.includes(undefined) && Math.max(...ends) > 0 && Math.min(...ends) < 1;
}

/** By solving for where their lines meet. */
export function cross([[ay, ax], [by, bx]], [[cy, cx], [dy, dx]]) {
  const determinant = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
  const shares = [(cx - ax) * (dy - cy) - (cy - ay) * (dx - cx), (cx - ax) * (by - ay) - (cy - ay) * (bx - ax)];
  return shares.every((share) => share / determinant > 0 && share / determinant < 1);
}

export const somePair = (list, test) => list.some((a, i) => list.slice(0, i).some((b) => test(a, b)));

/** The steps of lines as pairs of nodes, where a cell of three or four lines that `isCrossing` has one for each axis. */
export function stepsWithCrossings(board, isCrossing) {
  const node = (cell, side) => [cell, exitsOf(board, cell).length > 2 && isCrossing(cell) ? side : ""];
  return cellsOf(board).flatMap((cell) =>
    ["right", "down"]
      .filter((side) => exitsOf(board, cell).includes(side))
      .map((side) => [node(cell, side), node(beyond(cell, side), side)]),
  );
}

export function walk(board, start, side) {
  const points = [];
  for (let cell = beyond(start, side); isOn(board, ...cell); cell = beyond(cell, side)) {
    const exits = exitsOf(board, cell);
    if (exits.length === 2 && !isShaded(board, ...cell)) side = exits.find((exit) => exit !== opposite(side));
    points.push(cell[0] * board.cols + cell[1]);
    if (`${cell}` === `${start}` || !exits.includes(side)) break;
  }
  return points;
}

/** A text that two connected figures share if one is the other stretched: the least account of a search from any joint. */
export function figureOf(points, exitsAt) {
  const isJoint = (point) => !["", "up,down", "left,right"].includes(`${exitsAt(point)}`);
  const next = (point, side) => (isJoint(beyond(point, side)) ? beyond(point, side) : next(beyond(point, side), side));
  const accounts = points.filter(isJoint).map((start) => {
    const order = [start];
    const numberOf = (point) => order.findIndex((other) => `${other}` === `${point}`) + 1 || order.push(point);
    let account = "";
    for (const joint of order) account += `${exitsAt(joint).map((side) => side + numberOf(next(joint, side)))};`;
    return account;
  });
  return accounts.sort()[0];
}

export function figureOfDrawing(drawing) {
  const [width, digits] = drawing.split(":");
  const size = { cols: +width, rows: digits.length / width };
  const bits = (y, x) => (isOn(size, y, x) ? +digits[y * width + x] : 0);
  const exitsAt = ([y, x]) =>
    SIDES.filter((_, i) => [bits(y - 1, x) & 2, bits(y, x) & 2, bits(y, x - 1) & 1, bits(y, x) & 1][i]);
  return figureOf(cellsOf(size), exitsAt);
}

/** The cells from a cell to the frame, without itself. Directions count from 1. */
export function rayFrom(board, cell, direction) {
  const next = beyond(cell, SIDES[direction - 1]);
  return isOn(board, ...next) ? [next, ...rayFrom(board, next, direction)] : [];
}

export const reach = (board, cell, direction) =>
  [cell, ...rayFrom(board, cell, direction)].findIndex((from) => !exitsOf(board, from).includes(SIDES[direction - 1]));
