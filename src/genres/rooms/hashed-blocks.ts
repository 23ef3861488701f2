// Rooms among black cells, which a file writes as "#" in the grid of rooms.
import * as p from "../../vocabulary.js";

export const blocks = /* @__PURE__ */ p.plane({
  name: "blocks",
  look: { glyphs: { 1: [{ shape: "fill", tone: "ink" }] } },
});

function withHashes(rooms: p.FileSection): p.FileSection {
  const name = p.converted(blocks, /^.+/, (token) => +(token === "#"), String);
  const hashes = p.tokens(name);
  return {
    planes: [...rooms.planes, blocks],
    role: "clue",
    read(input) {
      // The same lines give the walls, and then the blocks.
      const start = input.text.offset;
      rooms.read(input);
      input.text.offset = start;
      input.text.readNumbers(1, Infinity);
      hashes.read(input);
    },
    write: (scene) => rooms.write(scene).replaceAll(".", "#"),
  };
}

const DOT = 36;

/** A digit for the blanks before each block, and a dot for 36 of them. Fewer after the last block go unsaid. */
const gaps: p.UrlSection = {
  planes: [blocks],
  read(input) {
    const values = input.scene.plane(blocks);
    for (let cell = 0; cell < values.length;) {
      if (values.length - cell < DOT) {
        if (!/\w/.test(input.peek())) return;
        input.refuseNewLine();
      }
      if (input.peek() === ".") {
        input.take();
        cell += DOT;
        continue;
      }
      // To pzprjs a capital is no digit.
      const isCapital = /[A-Z]/.test(input.peek());
      cell += input.takeDigits(1, DOT, "before the last cell");
      if (isCapital || cell > values.length) throw input.unexpected();
      if (cell < values.length) values.set(cell++, 1);
    }
  },
  write(scene) {
    const values = scene.plane(blocks);
    const dots = (blanks: number): string => ".".repeat(Math.floor(blanks / DOT));
    let [text, next] = ["", 0];
    for (const cell of values.filled().toArray()) {
      text += dots(cell - next) + ((cell - next) % DOT).toString(DOT);
      next = cell + 1;
    }
    return text + dots(values.length - next);
  },
};

export const roomsAndBlocks = /* @__PURE__ */ ((): p.Layer[] => {
  const { file, ...walls } = p.roomGridAround(blocks, { parted: true });
  return [{ ...walls, file: file && "read" in file ? withHashes(file) : file }, { url: gaps }];
})();
