// Slow and obvious references, which share no code with the library.

export function naiveLabel(cols, rows, isMember, { diagonal = false, isJoined = () => true } = {}) {
  const labels = Array(cols * rows).fill(0);
  let count = 0;
  for (let seed = 0; seed < labels.length; seed++) {
    if (!isMember(seed) || labels[seed]) continue;
    labels[seed] = ++count;
    const queue = [seed];
    for (const cell of queue) {
      for (const dy of [-1, 0, 1]) {
        for (const dx of [-1, 0, 1]) {
          const [x, y] = [(cell % cols) + dx, Math.floor(cell / cols) + dy];
          const next = y * cols + x;
          if ((dx && dy && !diagonal) || x < 0 || y < 0 || x >= cols || y >= rows) continue;
          if (labels[next] || !isMember(next) || !isJoined(cell, next)) continue;
          labels[next] = count;
          queue.push(next);
        }
      }
    }
  }
  return { labels, count };
}

export const pointsOf = (rows) =>
  rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === "#" ? [[x, y]] : [])));

export const turn = (points, how) =>
  points.map(([x, y]) => [how & 1 ? -x : x, how & 2 ? -y : y]).map((point) => (how & 4 ? point.reverse() : point));

export function rowsOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const rows = Array.from({ length: Math.max(...ys) - top + 1 }, () => Array(Math.max(...xs) - left + 1).fill("."));
  for (const [x, y] of points) rows[y - top][x - left] = "#";
  return rows.map((row) => row.join(""));
}

export function naiveShape(points) {
  const ids = [0, 1, 2, 3, 4, 5, 6, 7]
    .map((how) => rowsOf(turn(points, how)))
    .map((rows) => `${rows[0].length}:${rows.join("").replaceAll("#", "1").replaceAll(".", "0")}`);
  return { id: ids[0], canon: ids.toSorted()[0] };
}

/** Every failure of a Kuroclone board. */
export function naiveKuroclone({ cols, rows, planes }) {
  const [walls, numbers, arrows, shading] = ["walls", "numbers", "arrows", "shading"].map(
    (name) => planes[name].values,
  );
  const cells = [...shading.keys()];
  const isShaded = (cell) => shading[cell] === 1;
  const isWalled = (a, b) => {
    const later = Math.max(a, b);
    return walls[Math.abs(a - b) === cols ? later : (rows + 1) * cols + later + Math.floor(later / cols)] === 1;
  };
  const step = (cell, arrow) => {
    const [x, y] = [(cell % cols) + [0, 0, 0, -1, 1][arrow], Math.floor(cell / cols) + [0, -1, 1, 0, 0][arrow]];
    return x < 0 || y < 0 || x >= cols || y >= rows ? -1 : y * cols + x;
  };
  const groups = ({ labels, count }) =>
    Array.from({ length: count }, (_, i) => cells.filter((cell) => labels[cell] === i + 1));
  const units = groups(naiveLabel(cols, rows, isShaded));
  const rooms = groups(naiveLabel(cols, rows, () => true, { isJoined: (a, b) => !isWalled(a, b) }));
  const unitsIn = (room) => units.filter((unit) => unit.some((cell) => room.includes(cell)));
  const canon = (unit) => naiveShape(unit.map((cell) => [cell % cols, Math.floor(cell / cols)])).canon;
  const clues = cells.filter((cell) => numbers[cell] !== -1);
  const pointing = clues.filter((cell) => arrows[cell] > 0);
  const offences = {
    cbShade: cells.filter(
      (cell) =>
        isShaded(cell) && [1, 2, 3, 4].some((way) => isShaded(step(cell, way)) && isWalled(cell, step(cell, way))),
    ),
    anNoShade: pointing.filter((cell) => !isShaded(step(cell, arrows[cell]))),
    anUnitNe: pointing.flatMap((cell) => {
      const unit = units.find((candidate) => candidate.includes(step(cell, arrows[cell])));
      return unit && numbers[cell] >= 0 && numbers[cell] !== unit.length ? [cell, ...unit] : [];
    }),
    bkUnitNe2: rooms.filter((room) => unitsIn(room).length !== 2).flat(),
    bkDifferentShape: rooms
      .map(unitsIn)
      .filter((pair) => pair.length === 2 && canon(pair[0]) !== canon(pair[1]))
      .flat(2),
    anNoArrow: clues.filter((cell) => numbers[cell] >= 0 && arrows[cell] === 0),
    xClueShaded: clues.filter(isShaded),
  };
  return Object.entries(offences)
    .filter(([, marked]) => marked.length > 0)
    .map(([code, marked]) => ({ code, cells: [...new Set(marked)].sort((a, b) => a - b), edges: [] }));
}
