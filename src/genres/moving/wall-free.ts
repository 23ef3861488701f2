// Bonsan shares its formats with Heya-Bon, so they have room for walls. pzprjs takes a board with any for that genre.
import * as p from "../../vocabulary.js";

const CAUSE = 'a Bonsan has no walls; if this is a Heya-Bon, name it "heyabon"';

/** The genre has no plane of walls, so their grid is read into that of the lines, whose own grid follows. */
const grid = p.tokens(p.table(p.lines, "0 1"), { role: "clue", simplify: () => [0] });

const file = /* @__PURE__ */ p.amended(grid, {
  planes: [],
  read(input) {
    grid.read(input);
    const wall = input.scene.plane(p.lines).firstOutside(0, 0);
    if (wall >= 0) throw p.errorAt("bad-token", input.scene, "edges", wall, CAUSE);
  },
});

/** Only older links have them, which lack the flag "c". */
const url: p.UrlSection = {
  read(input) {
    if (input.flags.includes("c")) return;
    const { cols, rows } = input.scene;
    for (let left = Math.ceil(((cols - 1) * rows) / 5) + Math.ceil((cols * (rows - 1)) / 5); left > 0; left--)
      if (input.takeDigits(1, 32, "inside the wall data") > 0) throw input.error("bad-token", CAUSE);
  },
  write: () => "",
};

export const noWalls: p.Layer = { file, url };
