// What the genres with a bank of pieces share.
import * as p from "../../vocabulary.js";

/** The banks that all have a letter for. */
export const POLYOMINOES = {
  p: "337k 15v 24as 24bo 23fg 337i 23rg 334u 335s 33bk 24bk 337o",
  t: "14u 23bg 22u 23f 23eg",
  z: "",
};

/** The usual bank, of pentominoes unless a board says otherwise. "d" has each tetromino twice. */
export const polyominoBank = (): [first: p.Layer, last: p.Layer] =>
  p.bank({ ...POLYOMINOES, d: "14u 14u 23bg 23bg 22u 22u 23f 23f 23eg 23eg" }, "p");

/** A URL with no clues may go straight to its bank. */
export function beforeBank(clues: p.Layer & { url: p.UrlSection }): p.Layer {
  return { ...clues, url: { ...clues.url, read: (input) => input.peek() !== "/" && clues.url.read(input) } };
}

/** Refuses a press below the grid. What that ticks off in the bank depends on how pzprjs lays it out. */
export function aboveBank(gestures: p.Gestures): p.Gestures {
  const stroke: p.Gestures["stroke"] = (hand) => {
    if (hand.end(true)[1] >= 2 * hand.scene.rows + 1) hand.refuse("a press in the bank of pieces is not supported");
    gestures.stroke(hand);
  };
  return { ...gestures, stroke };
}

const crosses = /* @__PURE__ */ p.plane({ name: "crosses", look: { glyphs: { 1: [{ shape: "cross", size: 0.45 }] } } });

/** The cells that no piece may cover. */
export const crossed = /* @__PURE__ */ p.filled(crosses);

/** Shading among crosses, which share its grid of a file. A URL has them only if there are any. */
export function shadingAmongCrosses(): p.Layer {
  const packed = p.urlPacked(crosses);
  const { file, ...shading } = p.shadingAround(crossed);
  return beforeBank({
    ...shading,
    file: p.tokens(p.choice(file, p.table(crosses, "x", 1)), {
      simplify: ([mark, cross]) => [cross && mark === p.Mark.ruledOut ? p.Mark.open : mark, cross],
    }),
    url: { ...packed, write: (scene) => (scene.plane(crosses).isBlank ? "" : packed.write(scene)) },
    gestures: aboveBank(p.shades({ barred: crossed, undotted: crossed })),
  });
}

function cellCountOf(id: string): number {
  let count = 0;
  for (let i = id.indexOf(":") + 1; i < id.length; i++) if (id[i] === "1") count++;
  return count;
}

function belowTwoPieces({ extras, cols, rows }: p.Scene): number {
  let [least, most] = [cols * rows + 1, 0];
  for (const id of extras.bank!) {
    const count = cellCountOf(id);
    least = Math.min(least, count);
    most = Math.max(most, count);
  }
  return least + most - 1;
}

/** As a limit: one cell fewer than the smallest piece and the largest have together. */
export const underTwoPieces: p.Measure = (places, scene) =>
  p.exact(places.cells().and(0).plus(scene.given(belowTwoPieces)));
