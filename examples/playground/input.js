// Turns the pointer and the keys into edits. A tool is the plane that it changes.
import { Clue, Direction, Mark } from "./pencilcheck/index.js";

const CELL = 40;
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const ARROW_KEYS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
const ARROW_BUTTONS = { "↑": "up", "↓": "down", "←": "left", "→": "right" };
const ERASE = "⌫";

const clamp = (value, most) => Math.max(0, Math.min(value, most));
export const takesTyping = (plane) => plane?.min < 0;

/** The buttons of a tool that is typed with. */
export function keypadOf(plane) {
  if (!takesTyping(plane)) return [];
  return [
    ...(plane.labels ?? "1234567890"),
    ...(plane.role === "clue" ? ["?", ...Object.keys(ARROW_BUTTONS)] : []),
    ERASE,
  ];
}

/** The order in which clicks step through a plane's marks. */
function cycleOf({ holds, max }) {
  if (holds === "lines" && max === Mark.double) return [0, Mark.drawn, Mark.double, Mark.ruledOut];
  if (holds === "symbols") return [...Array(max + 1).keys()];
  return holds === "triangles" ? [0, 2, 3, 4, 5, 1] : holds === "walls" ? [0, 1] : [0, 1, 2];
}

export class Input {
  cursor = { row: 0, col: 0 };
  #drag;
  /** Whether the next digit goes on from the last one. */
  #isTyping = false;

  /** `page` has the current `game` and `tool`, and is told of each change by `changed()`. */
  constructor(element, page) {
    this.element = element;
    this.page = page;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", () => this.#lift());
    element.addEventListener("pointercancel", () => (this.#drag = undefined));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("keydown", (event) => this.#key(event));
  }

  get #plane() {
    return this.page.game.board.planes[this.page.tool];
  }

  moveTo(row, col) {
    const { rows, cols } = this.page.game.board;
    this.cursor = { row: clamp(row, rows - 1), col: clamp(col, cols - 1) };
    this.#isTyping = false;
  }

  /** In cells from the board's top left. */
  #pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.firstChild.getScreenCTM().inverse());
    const { offsets } = this.page.game.board.planes;
    const isIndented = offsets?.look.rows[offsets.values[0]].indented === (Math.floor(y / CELL) & 1);
    return { x: x / CELL - (isIndented ? 0.5 : 0), y: y / CELL };
  }

  /** What a drag goes from and to: corners for what runs along edges, and otherwise cells. */
  #nodeOf({ x, y }) {
    const { rows, cols } = this.page.game.board;
    if (this.#plane.on === "edges" && this.#plane.holds !== "lines")
      return { row: clamp(Math.round(y), rows), col: clamp(Math.round(x), cols) };
    return { row: clamp(Math.floor(y), rows - 1), col: clamp(Math.floor(x), cols - 1) };
  }

  #edgeBetween(from, to) {
    const { rows, cols } = this.page.game.board;
    const [row, col] = [Math.min(from.row, to.row), Math.min(from.col, to.col)];
    const isLevel = from.row === to.row;
    if (this.#plane.holds === "lines") return { row, col, side: isLevel ? "right" : "down" };
    if (isLevel) return row < rows ? { row, col, side: "up" } : { row: row - 1, col, side: "down" };
    return col < cols ? { row, col, side: "left" } : { row, col: col - 1, side: "right" };
  }

  #stepped(spot, backwards) {
    const cycle = cycleOf(this.#plane);
    const index = Math.max(cycle.indexOf(this.page.game.get(this.page.tool, spot)), 0);
    return cycle.at((index + (backwards ? -1 : 1)) % cycle.length);
  }

  /** One drag is one step of the history, and paints one value. */
  #mark(spot, valueFor, drag = {}) {
    const { game, tool } = this.page;
    if (!game.canMark(tool, spot)) return;
    if (drag.value === undefined) game.remember();
    game.set(tool, spot, (drag.value ??= valueFor(spot)));
    this.page.changed();
  }

  #press(event) {
    if (!this.#plane || !event.isPrimary || !event.target.closest("svg")) return;
    const point = this.#pointOf(event);
    const { rows, cols } = this.page.game.board;
    if (Math.min(point.x, point.y) < -0.3 || point.x > cols + 0.3 || point.y > rows + 0.3) return;
    this.element.setPointerCapture(event.pointerId);
    this.moveTo(Math.floor(point.y), Math.floor(point.x));
    if (takesTyping(this.#plane)) return this.page.render();
    const drag = (this.#drag = { point, node: this.#nodeOf(point), backwards: event.button === 2 });
    if (this.#plane.on === "cells") this.#mark(this.cursor, (spot) => this.#stepped(spot, drag.backwards), drag);
  }

  #move(event) {
    const drag = this.#drag;
    if (!drag || !event.isPrimary) return;
    const point = this.#pointOf(event);
    // A hand that wobbles on an edge is still clicking it.
    if (!drag.hasMoved && Math.hypot(point.x - drag.point.x, point.y - drag.point.y) < 0.35) return;
    const target = this.#nodeOf(point);
    const drawn = drag.backwards ? cycleOf(this.#plane).at(-1) : 1;
    const toggled = (spot) => (this.page.game.get(this.page.tool, spot) === drawn ? 0 : drawn);
    while (drag.node.row !== target.row || drag.node.col !== target.col) {
      const [down, across] = [target.row - drag.node.row, target.col - drag.node.col];
      const { row, col } = drag.node;
      const next =
        Math.abs(down) > Math.abs(across) ? { row: row + Math.sign(down), col } : { row, col: col + Math.sign(across) };
      this.#mark(this.#plane.on === "cells" ? next : this.#edgeBetween(drag.node, next), toggled, drag);
      Object.assign(drag, { node: next, hasMoved: true });
    }
  }

  #lift() {
    const drag = this.#drag;
    this.#drag = undefined;
    if (!drag || drag.hasMoved || this.#plane.on === "cells") return;
    const [x, y] = [drag.point.x - this.cursor.col - 0.5, drag.point.y - this.cursor.row - 0.5];
    const side = Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down";
    this.#mark({ ...this.cursor, side }, (spot) => this.#stepped(spot, drag.backwards));
  }

  #key(event) {
    if (!this.#plane || event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    const side = ARROW_KEYS[event.key];
    const plane = this.#plane;
    const move = () => this.moveTo(this.cursor.row + STEPS[side][0], this.cursor.col + STEPS[side][1]);
    const isErase = event.key === "Backspace" || event.key === "Delete";
    if (side && event.shiftKey && plane.on === "edges") {
      this.#mark({ ...this.cursor, side }, (spot) => this.#stepped(spot));
      if (plane.holds === "lines") move();
    } else if (side && event.shiftKey && takesTyping(plane)) {
      this.type(Object.keys(ARROW_BUTTONS).find((button) => ARROW_BUTTONS[button] === side));
    } else if (side) {
      move();
    } else if (takesTyping(plane)) {
      this.type(isErase ? ERASE : event.key.toUpperCase());
    } else if (plane.on === "cells" && (isErase || event.key === " " || event.key === "Enter")) {
      this.#mark(this.cursor, (spot) => (isErase ? 0 : this.#stepped(spot, event.shiftKey)));
    } else {
      return;
    }
    event.preventDefault();
    this.page.render();
  }

  /** A key or a button of the keypad. */
  type(key) {
    const { game, tool } = this.page;
    const plane = this.#plane;
    if (!keypadOf(plane).includes(key) || !game.canMark(tool, this.cursor)) return;
    const { cols, rows } = game.board;
    const current = game.get(tool, this.cursor);
    const longer = 10 * current + Number(key);
    // A board with boxes and no walls to draw is a sudoku, whose numbers stop at its side.
    const most = plane.role === "answer" && !game.board.planes.borders ? cols : cols * rows;
    let number = this.#isTyping && current > 0 && longer <= most ? longer : Number(key);
    if (plane.labels) number = plane.labels.indexOf(key);
    if (key === ERASE || key === "?") number = key === ERASE ? Clue.none : Clue.unknown;
    this.#isTyping = /\d/.test(key);
    game.remember();
    if (plane.role === "answer") game.set(tool, this.cursor, number);
    else if (key in ARROW_BUTTONS) game.setClue(this.cursor, { arrow: Direction[ARROW_BUTTONS[key]] });
    else game.setClue(this.cursor, key === ERASE ? { number, arrow: Direction.none } : { number });
    this.page.changed();
  }
}
