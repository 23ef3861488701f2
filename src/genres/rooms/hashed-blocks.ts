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

export const roomsAndBlocks = /* @__PURE__ */ ((): p.Layer[] => {
  const { file, ...walls } = p.roomGridAround(blocks, { parted: true });
  return [{ ...walls, file: file && "read" in file ? withHashes(file) : file }, { url: p.cellGaps(blocks) }];
})();
