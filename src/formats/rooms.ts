// Sections that go room by room.
import { Clue, Direction, type Plane } from "../board/board.js";
import { quote } from "../board/errors.js";
import { edgeOf, neighbourOf } from "../board/geometry.js";
import { errorAt } from "../board/place.js";
import { numbers, walls } from "../board/planes.js";
import { ints, kernels } from "../engine/memory.js";
import * as Op from "../engine/ops.js";
import { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import type { FileSection, UrlSection } from "./format.js";
import { HEX_RUNS, anyHex } from "./number-codes.js";
import { Runs, readRuns, writeRuns } from "./url-runs.js";

function roomsOf(scene: Scene, blocks?: Plane): Regions {
  return new Regions(blocks ? scene.plane(blocks).filled().not() : scene.grid.all, scene.plane(walls).links(0b1));
}

/** The count of rooms, which nothing relies on, and then the room of each cell under any name. A cell of `blocks` is written as ".". */
export function fileRooms(blocks?: Plane): FileSection {
  return {
    planes: [walls],
    role: "clue",
    read(input) {
      const { scene, text } = input;
      if (!text.readNumbers(1, Infinity)) {
        throw input.error("bad-token", `expected the number of rooms, found ${quote(input.takeLine("the rooms"))}`);
      }
      if (!text.readNames(scene, scene.addressOf(walls))) throw input.shapeError("room grid", scene);
    },
    write(scene) {
      const rooms = roomsOf(scene, blocks);
      let text = `${rooms.count}\n`;
      for (let cell = 0; cell < scene.cols * scene.rows; cell++) {
        const room = rooms.at(cell);
        for (const direction of room ? [Direction.right, Direction.down] : []) {
          const edge = edgeOf(scene, cell, direction);
          if (!scene.plane(walls).at(edge) || rooms.at(neighbourOf(scene, cell, direction)) !== room) continue;
          const cause = "a file of this genre has no place for a wall that dangles inside a room; a URL has";
          throw errorAt("cannot-write", scene, "edges", edge, cause);
        }
        text += `${room ? room - 1 : "."} ${(cell + 1) % scene.cols ? "" : "\n"}`;
      }
      return text;
    },
  };
}

/** A number for each room, after the walls. It is placed on the top cell of the room's leftmost column. The cells of `blocks` are in no room. */
export function urlRoomNumbers(blocks?: Plane): UrlSection {
  const code = new Runs(anyHex(numbers), HEX_RUNS);
  return {
    planes: [numbers],
    read(input) {
      const { scene } = input;
      const rooms = roomsOf(scene, blocks);
      const byRoom = rooms.column(kernels.newFilled(rooms.count, 2, Clue.none));
      readRuns(input, code, [numbers], [byRoom.pointer], rooms.count);
      const cells = rooms.fields(Op.LEFT_TOP);
      const target = scene.addressOf(numbers) >> 2;
      for (let room = 0; room < rooms.count; room++) ints[target + cells.read(room)] = byRoom.read(room);
    },
    write(scene) {
      const rooms = roomsOf(scene, blocks);
      const values = scene.plane(numbers);
      const cells = scene.table(rooms.count, -1);
      for (const cell of values.filled().toArray()) {
        if (!rooms.at(cell))
          throw errorAt("cannot-write", scene, "cells", cell, "a URL has no place for a number on a block");
        if (cells.at(rooms.at(cell) - 1) >= 0) {
          throw errorAt("cannot-write", scene, "cells", cell, "a URL has no place for a second number in a room");
        }
        cells.set(rooms.at(cell) - 1, cell);
      }
      return writeRuns(rooms.count, code, (index) => {
        const cell = cells.at(index);
        if (cell < 0) return "";
        const text = code.write([values.at(cell)]);
        if (text === undefined) throw errorAt("cannot-write", scene, "cells", cell, code.limit);
        return text;
      });
    },
  };
}
