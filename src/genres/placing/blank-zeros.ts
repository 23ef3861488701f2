// The player's grid of a file, where it tells the cells that are still to be filled from those that take nothing.
import * as p from "../../vocabulary.js";

/** Writes "0" in place of the "." of each cell that `isOpen`. */
export function withBlankZeros(grid: p.FileSection, isOpen: (scene: p.Scene, cell: number) => boolean): p.FileSection {
  return p.amended(grid, {
    write(scene) {
      let cell = 0;
      return grid.write(scene).replace(/\S+/g, (token) => (isOpen(scene, cell++) ? token.replace(".", "0") : token));
    },
  });
}
