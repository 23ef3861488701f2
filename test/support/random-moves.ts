// Lists of moves: mostly as a player makes them, and some that stray.
import { range } from "../../bench/random.js";

const KEYS = [..."11223344567890-qwexabilp ", "10", "12", "BS", "up", "down", "left", "right", "shift"];

export function randomMoves({ cols, rows }, random, count) {
  const pick = (list) => list[random(list.length)];
  // Moves that keep to a part of the board meet each other's marks.
  const [width, height] = [cols, rows].map((side) => (random(2) ? side : Math.min(side, 3)));
  const [left, top] = [2 * random(cols - width + 1), 2 * random(rows - height + 1)];
  const cell = () => [left + 2 * random(width) + 1, top + 2 * random(height) + 1];
  const corner = () => [left + 2 * random(width + 1), top + 2 * random(height + 1)];
  const whole = () => [left + random(2 * width + 3) - 1, top + random(2 * height + 3) - 1];
  const anywhere = () => whole().map((value) => +(value + (random(19) - 9) / 10).toFixed(1));

  function path() {
    const start = pick([cell, cell, cell, corner, corner, whole, anywhere]);
    const points = [start()];
    for (let legs = pick([0, 0, 0, 1, 1, 2, 4]); legs > 0; legs--) {
      const [[x, y], [nextX, nextY]] = [points.at(-1), start()];
      points.push(random(6) === 0 ? [nextX, nextY] : random(2) ? [nextX, y] : [x, nextY]);
    }
    return points.join();
  }
  const mouse = () =>
    `mouse,${pick(["left", "left", "left", "right", "right", "leftx2", "rightx2", "leftx3"])},${path()}`;
  const key = () => `key,${range(1 + random(2)).map(() => pick(KEYS))}`;
  const move = [mouse, mouse, mouse, mouse, key, () => `${mouse()};${key()}`, () => `cursor,${cell()};${key()}`];
  return range(count).map(() => pick(move)());
}
