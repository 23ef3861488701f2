// Gestures for cells that take nothing but candidates, one in each quarter.
import * as p from "../../vocabulary.js";

type Hand = Parameters<p.Gestures["stroke"]>[0];

/** The cursor stays hidden until the first click, which is noted at this place off the board. */
const CLICKED = -1;

/** A click moves the cursor to a quarter or, if it is there, counts. Keys write there too, except on `holes`. */
export function notesInQuarters(holes: p.Fact<p.Mask>, highest: (scene: p.Scene) => number): p.Gestures {
  const present = ({ scene, cursor }: Hand, cell: number): number =>
    scene.extras.candidates?.[cell]?.[cursor.slot] ?? p.Clue.none;

  function write({ scene, cursor }: Hand, cell: number, value: number): void {
    if (value !== p.Clue.none && holes(scene).has(cell)) return;
    const all = (scene.extras.candidates ??= {});
    (all[cell] ??= [-1, -1, -1, -1])[cursor.slot] = value;
    if (Math.max(...all[cell]) < 0) delete all[cell];
  }

  function stroke(hand: Hand): void {
    const { scene, cursor } = hand;
    const [[x, y], cell] = [hand.end(false), hand.cellAtEnd(false)];
    if (cell < 0) return;
    const wasThere = hand.hidden.has(CLICKED) && cursor.isShown && cell === hand.cellAt(cursor.x, cursor.y);
    hand.hidden.set(CLICKED, 1);
    const before = Math.max(cursor.slot, 0);
    cursor.slot = holes(scene).has(cell) ? before : 2 * (y & 1) + (x & 1);
    [cursor.x, cursor.y, cursor.isShown] = [hand.snap(x), hand.snap(y), true];
    if (!wasThere || cursor.slot !== before) return;
    const [value, most] = [present(hand, cell), highest(scene)];
    const lower = value < 0 || value > most ? most : value - 1;
    write(hand, cell, (hand.isRight ? lower : value >= most ? 0 : Math.max(value + 1, 1)) || p.Clue.none);
  }

  const arrows = p.writesNumbers().key!;

  function key(hand: Hand, name: string): void {
    const { scene, cursor } = hand;
    const slot = Math.max(cursor.slot, 0);
    if (/^(up|down|left|right)$/.test(name)) arrows(hand, name);
    cursor.slot = slot;
    const cell = hand.cellAt(cursor.x, cursor.y);
    if (cell < 0) return;
    if (name === "shift" && !holes(scene).has(cell)) cursor.slot = (slot + 1) % 4;
    if (!/^(\d+|BS|-| )$/.test(name)) return;
    const value = present(hand, cell);
    const goesOn = value > 0 && cursor.typedIn === cell && 10 * value + +name <= highest(scene);
    const typed = /\d/.test(name)
      ? 10 * (goesOn ? value : 0) + +name
      : name === "BS" && value > 9
        ? Math.floor(value / 10)
        : p.Clue.none;
    if (typed === 0 || typed > highest(scene)) return;
    write(hand, cell, typed);
    cursor.typedIn = cell;
  }

  return { planes: [], stroke, key };
}
