// Layers of boards with blocks: cells that belong to no room and no run.
import { Clue, type Plane } from "../board/board.js";
import { edgeOf, neighbourOf } from "../board/geometry.js";
import type { Glyph, Look } from "../board/look.js";
import { plane as newPlane, walls } from "../board/planes.js";
import type { Scene } from "../engine/scene.js";
import { choice, decimal, digits, implied, sequence, table, type Code, type CodeLike } from "../formats/codes.js";
import type { FileSection, UrlSection } from "../formats/format.js";
import { fileRooms } from "../formats/rooms.js";
import { urlWalls } from "../formats/url-packed.js";
import { inTurn } from "../formats/url-parts.js";
import { runs } from "../formats/url-runs.js";
import { DIRECTIONS } from "../measures/rays.js";
import type { Layer } from "./layer.js";
import { framed, outsideNumbers, type OutsideLayer } from "./outside.js";

/** A `roomGrid` in which blocks are no rooms. Whatever the text says, walls follow their outline and, with `parted`, run between them. */
export function roomGridAround(blocks: Plane, { parted = false } = {}): Layer {
  function outline(scene: Scene): void {
    const [values, given] = [scene.plane(blocks), scene.plane(walls)];
    for (const cell of values.filled().toArray()) {
      for (const direction of DIRECTIONS) {
        const other = neighbourOf(scene, cell, direction);
        if (other >= 0) given.set(edgeOf(scene, cell, direction), +(parted || !values.at(other)));
      }
    }
  }
  return { file: fileRooms(blocks), url: { ...urlWalls(), planes: [walls] }, fillDefaults: outline };
}

export interface RunClues {
  readonly blocks: Plane;
  readonly across: Plane;
  readonly down: Plane;
  readonly outside: OutsideLayer;
  readonly file: FileSection;
}

/** A number for each run of cells across and down, in the block before it or outside the grid. `blank` is shown as nothing, and `dot` is what "." stands for outside. */
export function runClues({ blank = Clue.none, dot = Clue.none }: { blank?: number; dot?: number } = {}): RunClues {
  const lookOf = (glyph: Omit<Glyph, "shape">): Look => ({
    glyphs: { [blank]: [], "*": [{ shape: "text", ...glyph }] },
  });
  const grey: Glyph = { shape: "fill", tone: "grey", char: "" };
  const diagonal: Glyph = { shape: "stroke", turn: 1, size: 1.4, weight: 0.03 };
  const blocks = newPlane({ name: "blocks", look: { glyphs: { 1: [grey, diagonal] } } });
  const across = newPlane({ name: "across", storage: "ints", look: lookOf({ size: 0.4, at: [0.22, -0.2] }) });
  const down = newPlane({ name: "down", storage: "ints", look: lookOf({ size: 0.4, at: [-0.22, 0.22] }) });
  const outside = outsideNumbers({ sides: 2, look: lookOf({ size: 0.5 }) });
  const token = (plane: Plane): Code => choice(table(plane, "-1", Clue.none), decimal(plane));
  const { file } = framed(
    { token: choice(token(outside), table(outside, ".", dot)) },
    { file: choice(".", [implied(blocks, 1), token(across), ",", token(down)]) },
    { corner: "0" },
  );
  return { blocks, across, down, outside, file };
}

/** Such clues as hexadecimal numbers, first those of the blocks and then those outside. A block takes one of the `shorter` codes if it can. */
export function runCountsInUrl({ blocks, across, down, outside }: RunClues, ...shorter: CodeLike[]): UrlSection {
  const short = (plane: Plane): Code => choice(digits(plane), ".");
  const long = (plane: Plane): Code => digits(plane, 2);
  const bothCounts = choice(
    ...shorter,
    [short(down), short(across)],
    ["-", short(down), long(across)],
    ["+", long(down), short(across)],
    ["=", long(down), long(across)],
  );
  const limit = "a URL has no place for a number above 255, nor for one in a cell that is no block";
  return inTurn(
    runs(sequence(implied(blocks, 1), bothCounts), { limit }),
    runs(choice(short(outside), ["-", long(outside)]), { skip: "", limit }),
  );
}
