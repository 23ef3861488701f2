// Boards of any genre, made from what their planes say about themselves. Nearly all are wrong.

/** The indices of a plane that may hold a value. */
export function placesOf({ cols, rows }, plane) {
  const all = [...plane.values.keys()];
  if (plane.on === "cells" || plane.holds === "fences") return all;
  const firstVertical = (rows + 1) * cols;
  return all.filter((edge) =>
    edge < firstVertical ? edge >= cols && edge < rows * cols : ((edge - firstVertical) % (cols + 1)) % cols !== 0,
  );
}

function randomValue(random, plane) {
  if (plane.holds === "run lengths") return [0, 1, 2, 3, 9, 11, 12, 19, 111][random(9)];
  if (plane.min < -1 && plane.role === "clue" && random(8) === 0) return -2;
  if (plane.min < 0) return random(12) === 0 ? 0 : 1 + random(Math.min(plane.max, 4));
  return plane.role === "answer" && plane.holds !== "triangles" && random(6) > 0 ? 1 : 1 + random(plane.max);
}

/** The edges between cells with different ids. */
function outline({ cols, rows }, ids) {
  const edges = [];
  for (let cell = 0; cell < cols * rows; cell++) {
    if (cell >= cols && ids[cell] !== ids[cell - cols]) edges.push(cell);
    if (cell % cols > 0 && ids[cell] !== ids[cell - 1]) edges.push((rows + 1) * cols + cell + Math.floor(cell / cols));
  }
  return edges;
}

function randomRooms(random, { cols, rows }) {
  const ids = [];
  for (let cell = 0; cell < cols * rows; cell++) {
    const choice = random(5);
    ids.push(choice < 2 && cell >= cols ? ids[cell - cols] : choice < 4 && cell % cols > 0 ? ids[cell - 1] : cell);
  }
  return ids;
}

/** Closed lines: the sum of a few unit squares. */
export function drawLoops(random, { cols, rows }, plane) {
  const firstVertical = (rows + 1) * cols;
  const isFence = plane.holds === "fences";
  for (let row = 0; row < rows - !isFence; row++) {
    for (let col = 0; col < cols - !isFence; col++) {
      if (random(2)) continue;
      const [above, left] = [row * cols + col, firstVertical + row * (cols + 1) + col];
      const square = isFence
        ? [above, above + cols, left, left + 1]
        : [above + cols, above + cols + 1, left + 1, left + cols + 2];
      for (const edge of square) plane.values[edge] ^= 1;
    }
  }
}

export function randomBoard(createBoard, genre, random, maxSide = 5) {
  const cols = 1 + random(maxSide);
  const rows = genre.square ? cols : 1 + random(maxSide);
  const flags = (genre.flags ?? []).map(({ letter }) => letter).filter(() => random(3) === 0);
  const board = createBoard(genre, { cols, rows, flags });
  if (board.bank) board.bank = ["1:1", "2:11", "2:1011", "1:111"].filter(() => random(2));
  const planes = Object.values(board.planes);
  const holding = (kind) => planes.some(({ holds }) => holds === kind);
  const numbers = planes.find(({ role, on, min }) => role === "clue" && on === "cells" && min < 0);
  for (const plane of planes) {
    if (plane.role === "note" || (genre.square && plane.holds === "walls")) continue;
    if (numbers && plane.role === "clue" && ["arrows", "fireflies"].includes(plane.holds)) {
      const goesAlone = holding("symbols");
      plane.values.set(
        numbers.values.map((clue) =>
          goesAlone ? (clue === -1 && !random(6) ? 1 + random(4) : 0) : clue === -1 ? 0 : random(5),
        ),
      );
    } else if (["walls", "borders", "seams"].includes(plane.holds) && random(5) > 0) {
      if (plane.holds === "walls" && holding("borders")) continue;
      for (const edge of outline(board, randomRooms(random, board))) plane.values[edge] = 1;
    } else if (["lines", "fences"].includes(plane.holds) && random(2)) {
      drawLoops(random, board, plane);
    } else {
      const density = random(plane.role === "clue" ? 5 : 11);
      for (const place of placesOf(board, plane))
        if (random(10) < density) plane.values[place] = randomValue(random, plane);
    }
  }
  return board;
}

/** A copy with a few values changed. */
export function mutated(board, random, roles = ["clue", "answer"]) {
  const copy = structuredClone(board);
  const planes = Object.values(copy.planes).filter(({ role }) => roles.includes(role));
  for (let changes = 1 + random(2); changes > 0; changes--) {
    const plane = planes[random(planes.length)];
    const places = placesOf(copy, plane);
    const blank = plane.min < 0 ? -1 : 0;
    const place = places[random(places.length)];
    if (places.length > 0)
      plane.values[place] = plane.values[place] === blank || random(3) === 0 ? randomValue(random, plane) : blank;
  }
  return copy;
}
