// Rooms on a board that has cells which belong to none.
import * as p from "../../vocabulary.js";

/** The rooms that the given walls and the cells of `blocks` enclose. */
export const roomsAround = (blocks: p.Plane): p.Fact<p.Regions> => p.regionsOf(p.not(p.filled(blocks)), p.unwalled);

/** A `roomGrid` in which a file has "." for the cells of `blocks`. Walls follow their outline, whatever the text says. */
export function roomGridAround(blocks: p.Plane): p.Layer {
  const roomsFact = roomsAround(blocks);

  function write(scene: p.Scene): string {
    const rooms = scene.get(roomsFact);
    let text = `${rooms.count}\n`;
    for (let cell = 0; cell < scene.cols * scene.rows; cell++) {
      const room = rooms.at(cell);
      for (const direction of room ? [p.Direction.right, p.Direction.down] : []) {
        const edge = p.edgeOf(scene, cell, direction);
        if (!scene.plane(p.walls).at(edge) || rooms.at(p.neighbourOf(scene, cell, direction)) !== room) continue;
        const cause = "a file of this genre has no place for a wall that dangles inside a room; a URL has";
        throw p.errorAt("cannot-write", scene, "edges", edge, cause);
      }
      text += `${room ? room - 1 : "."} ${(cell + 1) % scene.cols ? "" : "\n"}`;
    }
    return text;
  }

  function outlineBlocks(scene: p.Scene): void {
    const [values, walls] = [scene.plane(blocks), scene.plane(p.walls)];
    for (const cell of values.filled().toArray()) {
      for (const direction of p.DIRECTIONS) {
        const other = p.neighbourOf(scene, cell, direction);
        if (other >= 0) walls.set(p.edgeOf(scene, cell, direction), values.at(other) ? 0 : 1);
      }
    }
  }

  const { file, url } = p.roomGrid;
  return { file: { ...file, write }, url: { ...url, planes: file.planes }, fillDefaults: outlineBlocks };
}
