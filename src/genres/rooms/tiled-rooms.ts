// Rooms between thick walls, which thin ones cut into tiles.
import * as p from "../../vocabulary.js";

const [THICK, THIN] = [1, 2];

const look: p.Look = {
  glyphs: {
    [THICK]: [{ shape: "stroke", turn: 2 }],
    [THIN]: [{ shape: "stroke", turn: 2, weight: 0.03, char: "┆┄" }],
  },
  grid: "frame",
};
const plane = /* @__PURE__ */ p.plane({ name: "walls", holds: "walls", on: "edges", max: THIN, look });

const KINDS = 3;
/** From "g" on, a letter skips one cell or more. */
const FIRST_SKIP = 16;

/** A digit for each cell, of the walls to its right and below it. */
const url: p.UrlSection = {
  planes: [plane],
  read(input) {
    const { scene } = input;
    const { cols, rows } = scene;
    const walls = scene.plane(plane);
    for (let cell = 0; cell < cols * rows; cell++) {
      if (/[g-z]/.test(input.peek())) {
        cell += input.takeDigits(1, 36) - FIRST_SKIP;
        continue;
      }
      const digit = input.takeDigits(1, KINDS * KINDS, "before the last cell");
      if ((cell + 1) % cols) walls.set(p.edgeOf(scene, cell, p.Direction.right), Math.floor(digit / KINDS));
      if (cell + cols < cols * rows) walls.set(p.edgeOf(scene, cell, p.Direction.down), digit % KINDS);
    }
  },
  write(scene) {
    const wallOf = (cell: number, direction: number): number =>
      p.neighbourOf(scene, cell, direction) < 0 ? 0 : scene.plane(plane).at(p.edgeOf(scene, cell, direction));
    const digitOf = (cell: number): number => KINDS * wallOf(cell, p.Direction.right) + wallOf(cell, p.Direction.down);
    return Array.from({ length: scene.cols * scene.rows }, (_, cell) => digitOf(cell)).join("");
  },
};

export const thickAndThinWalls = /* @__PURE__ */ (() => p.layer(plane, { file: p.table(plane, "0 1 2"), url }))();

export const tiles = /* @__PURE__ */ (() => p.regionsOf(p.allCells, p.linksWith(plane, 0)))();
export const rooms = /* @__PURE__ */ (() => p.regionsOf(p.allCells, p.linksWith(plane, 0, THIN)))();

/** Each tile is counted by its first cell. */
export const shadedTiles = /* @__PURE__ */ (() => {
  const everyTile = p.where(tiles, p.size, p.atLeast(1));
  const firsts = p.formula((scene) => scene.grid.maskOf(scene.get(everyTile).cells()));
  return p.count(p.both(p.shaded, firsts));
})();

/** A stroke marks whole tiles. To shade one takes the shading off the rest of its room. */
export const shadesOneTile: p.Gestures = {
  planes: [p.shading],
  stroke(hand) {
    const { scene } = hand;
    const marks = scene.plane(p.shading);
    const around = (fact: p.Fact<p.Regions>, cell: number): number[] => fact(scene).cells(fact(scene).at(cell));
    const own = hand.isRight ? p.Mark.ruledOut : p.Mark.drawn;
    let mark: number | undefined;
    hand.eachCell((cell) => {
      mark ??= marks.at(cell) === own ? p.Mark.open : own;
      if (mark === p.Mark.drawn && marks.at(cell) !== mark)
        for (const other of around(rooms, cell)) if (marks.at(other) === mark) hand.set(marks, other, p.Mark.open);
      for (const member of around(tiles, cell)) hand.set(marks, member, mark);
    });
  },
};
