// A Kuroclone checker in plain JavaScript, as fast as we could make it: one pass over the text, typed
// arrays that are reused, and shapes compared in place. It refuses short rows and junk tokens,
// but it does not say where an answer is wrong.

let capacity = 0;
let roomIds, numbers, arrows, shaded, roomOf, unitOf, unitCells, stack, unitStarts, unitBoxes, seenIn;

function reserve(cells) {
  if (cells <= capacity) return;
  capacity = cells;
  [roomIds, numbers, roomOf, unitOf, unitCells, stack] = Array.from({ length: 6 }, () => new Int32Array(cells));
  [unitStarts, seenIn] = [new Int32Array(cells + 2), new Int32Array(cells + 2)];
  unitBoxes = new Int32Array(2 * cells + 8);
  [arrows, shaded] = [new Uint8Array(cells), new Uint8Array(cells)];
}

let at = 0;

function readNumber(text) {
  let value = 0;
  const start = at;
  for (let digit; (digit = text.charCodeAt(at) - 48) >= 0 && digit <= 9; at++) value = 10 * value + digit;
  if (at === start) throw new Error(`expected a number at ${at}`);
  return value;
}

function expect(text, code) {
  if (text.charCodeAt(at++) !== code) throw new Error(`unexpected character at ${at - 1}`);
}

function readGrids(text, cols, rows) {
  const refuse = (where) => {
    throw new Error(`unexpected character at ${where}`);
  };
  let i = at;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      let id = 0;
      let code = text.charCodeAt(i++);
      if (code === 32) refuse(i);
      for (; code >= 48 && code <= 57; code = text.charCodeAt(i++)) id = 10 * id + code - 48;
      if (code !== 32) refuse(i);
      roomIds[cell++] = id;
    }
    if (text.charCodeAt(i++) !== 10) refuse(i);
  }
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      const code = text.charCodeAt(i++);
      if (code === 46) {
        numbers[cell] = -1;
      } else {
        if (code < 48 || code > 52 || text.charCodeAt(i++) !== 44) refuse(i);
        arrows[cell] = code - 48;
        at = i;
        numbers[cell] = text.charCodeAt(i) === 45 ? (at++, -2) : readNumber(text);
        i = at;
      }
      if (text.charCodeAt(i++) !== 32) refuse(i);
    }
    if (text.charCodeAt(i++) !== 10) refuse(i);
  }
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const code = text.charCodeAt(i++);
      if ((code !== 35 && code !== 46 && code !== 43) || text.charCodeAt(i++) !== 32) refuse(i);
      shaded[cell++] = +(code === 35);
    }
    if (text.charCodeAt(i++) !== 10) refuse(i);
  }
}

/** Lists each unit's cells, and its box's width and left column. False if a unit crosses a wall. */
function findUnits(cols, cells) {
  unitOf.fill(0, 0, cells);
  let unit = 0;
  let end = 0;
  for (let seed = 0; seed < cells; seed++) {
    if (!shaded[seed] || unitOf[seed]) continue;
    let left = cols;
    let right = 0;
    const id = roomIds[seed];
    unitStarts[++unit] = end;
    unitOf[seed] = unit;
    unitCells[end++] = seed;
    for (let next = end - 1; next < end; next++) {
      const cell = unitCells[next];
      const col = cell % cols;
      if (roomIds[cell] !== id) return false;
      if (col < left) left = col;
      if (col > right) right = col;
      if (col > 0 && shaded[cell - 1] && !unitOf[cell - 1]) unitOf[(unitCells[end++] = cell - 1)] = unit;
      if (col < cols - 1 && shaded[cell + 1] && !unitOf[cell + 1]) unitOf[(unitCells[end++] = cell + 1)] = unit;
      if (cell >= cols && shaded[cell - cols] && !unitOf[cell - cols]) unitOf[(unitCells[end++] = cell - cols)] = unit;
      if (cell + cols < cells && shaded[cell + cols] && !unitOf[cell + cols])
        unitOf[(unitCells[end++] = cell + cols)] = unit;
    }
    unitBoxes[2 * unit] = left;
    unitBoxes[2 * unit + 1] = right - left + 1;
    seenIn[unit] = 0;
  }
  unitStarts[unit + 1] = end;
  return true;
}

function heightOf(unit, cols) {
  let last = 0;
  for (let i = unitStarts[unit]; i < unitStarts[unit + 1]; i++) if (unitCells[i] > last) last = unitCells[i];
  return ((last / cols) | 0) - ((unitCells[unitStarts[unit]] / cols) | 0) + 1;
}

/** Lays unit a over unit b in each orientation that fits the box, and gives up on one at its first miss. */
function congruent(a, b, cols) {
  const size = unitStarts[a + 1] - unitStarts[a];
  if (size !== unitStarts[b + 1] - unitStarts[b]) return false;
  if (size <= 2) return true;
  const width = unitBoxes[2 * a + 1];
  const height = heightOf(a, cols);
  const otherWidth = unitBoxes[2 * b + 1];
  const otherHeight = heightOf(b, cols);
  const top = (unitCells[unitStarts[a]] / cols) | 0;
  const corner = ((unitCells[unitStarts[b]] / cols) | 0) * cols + unitBoxes[2 * b];
  const lastTurn = width === otherHeight && height === otherWidth ? 8 : 4;
  turns: for (let turn = width === otherWidth && height === otherHeight ? 0 : 4; turn < lastTurn; turn++) {
    for (let i = unitStarts[a]; i < unitStarts[a + 1]; i++) {
      const row = (unitCells[i] / cols) | 0;
      let x = unitCells[i] - row * cols - unitBoxes[2 * a];
      let y = row - top;
      if (turn & 1) x = width - 1 - x;
      if (turn & 2) y = height - 1 - y;
      if (unitOf[corner + (turn & 4 ? x * cols + y : y * cols + x)] !== b) continue turns;
    }
    return true;
  }
  return false;
}

function checkClues(cols, cells) {
  let found = 0;
  for (let cell = 0; cell < cells; cell++) {
    const number = numbers[cell];
    if (number === -1) continue;
    const arrow = arrows[cell];
    if (shaded[cell]) found |= 8;
    if (arrow === 0) {
      if (number >= 0) found |= 4;
      continue;
    }
    const col = cell % cols;
    const target =
      arrow === 1
        ? cell - cols
        : arrow === 2
          ? cell + cols
          : arrow === 3
            ? col > 0
              ? cell - 1
              : -1
            : col < cols - 1
              ? cell + 1
              : -1;
    const unit = target >= 0 && target < cells ? unitOf[target] : 0;
    if (unit === 0) found |= 1;
    else if (number >= 0 && number !== unitStarts[unit + 1] - unitStarts[unit]) found |= 2;
  }
  return found;
}

function checkRooms(cols, cells) {
  roomOf.fill(0, 0, cells);
  let code = null;
  for (let seed = 0, room = 0; seed < cells; seed++) {
    if (roomOf[seed]) continue;
    const id = roomIds[seed];
    let count = 0;
    let first = 0;
    let second = 0;
    let depth = 0;
    roomOf[(stack[depth++] = seed)] = ++room;
    while (depth > 0) {
      const cell = stack[--depth];
      const col = cell % cols;
      const unit = unitOf[cell];
      if (unit && seenIn[unit] !== room) {
        seenIn[unit] = room;
        if (count++ === 0) first = unit;
        else second = unit;
      }
      if (col > 0 && !roomOf[cell - 1] && roomIds[cell - 1] === id) roomOf[(stack[depth++] = cell - 1)] = room;
      if (col < cols - 1 && !roomOf[cell + 1] && roomIds[cell + 1] === id) roomOf[(stack[depth++] = cell + 1)] = room;
      if (cell >= cols && !roomOf[cell - cols] && roomIds[cell - cols] === id)
        roomOf[(stack[depth++] = cell - cols)] = room;
      if (cell + cols < cells && !roomOf[cell + cols] && roomIds[cell + cols] === id)
        roomOf[(stack[depth++] = cell + cols)] = room;
    }
    if (count !== 2) return "bkUnitNe2";
    if (!code && !congruent(first, second, cols)) code = "bkDifferentShape";
  }
  return code;
}

/** The first failcode of a file as pzprjs saves it, or null. */
export function checkPlain(text) {
  const header = "pzprv3\nkuroclone\n";
  if (!text.startsWith(header)) throw new Error("not a Kuroclone file");
  at = header.length;
  const rows = readNumber(text);
  expect(text, 10);
  const cols = readNumber(text);
  expect(text, 10);
  readNumber(text);
  expect(text, 10);
  const cells = cols * rows;
  reserve(cells);
  readGrids(text, cols, rows);
  if (!findUnits(cols, cells)) return "cbShade";
  const clueFaults = checkClues(cols, cells);
  if (clueFaults & 3) return clueFaults & 1 ? "anNoShade" : "anUnitNe";
  return checkRooms(cols, cells) ?? (clueFaults & 4 ? "anNoArrow" : clueFaults & 8 ? "xClueShaded" : null);
}
