// Sections that pack several small values into each character.
import type { Plane, Size } from "../board/board.js";
import { firstVerticalEdge, frameEdges } from "../board/geometry.js";
import { pearls, walls } from "../board/planes.js";
import type { UrlSection } from "./format.js";

/** A list of places in a plane: how many there are, and the index of each. */
export type Places = (size: Size) => readonly [count: number, indexOf: (place: number) => number];

export const CELLS: Places = ({ cols, rows }) => [cols * rows, (place) => place];

export const INNER_VERTICAL_EDGES: Places = (size) => [
  (size.cols - 1) * size.rows,
  (place) => firstVerticalEdge(size) + place + 1 + 2 * ((place / (size.cols - 1)) | 0),
];

export const INNER_HORIZONTAL_EDGES: Places = ({ cols, rows }) => [cols * (rows - 1), (place) => cols + place];

/** The vertical ones and then the horizontal, as one list. */
export const INNER_EDGES: Places = (size) => {
  const [verticalCount, verticalAt] = INNER_VERTICAL_EDGES(size);
  const [horizontalCount, horizontalAt] = INNER_HORIZONTAL_EDGES(size);
  const indexOf = (place: number): number =>
    place < verticalCount ? verticalAt(place) : horizontalAt(place - verticalCount);
  return [verticalCount + horizontalCount, indexOf];
};

/** The same as an array, for the `places` of `runs`. */
export function listInnerEdges(size: Parameters<Places>[0]): number[] {
  const [count, edgeAt] = INNER_EDGES(size);
  const edges = new Array<number>(count);
  for (let place = 0; place < count; place++) edges[place] = edgeAt(place);
  return edges;
}

/** The `INNER_EDGES`, and then the `frameEdges`. */
export const ALL_EDGES: Places = (size) => {
  const [[count, innerAt], frame] = [INNER_EDGES(size), frameEdges(size)];
  return [count + frame.length, (place) => (place < count ? innerAt(place) : frame[place - count])];
};

export interface PackedOptions {
  /** 2 packs five values into a character, and 3 packs three. */
  base?: 2 | 3;
  places?: Places;
  /** For each digit, the plane's value. */
  values?: readonly number[];
}

/** A digit for each cell, or for other places. */
export function urlPacked(
  plane: Plane,
  { base = 2, places = CELLS, values = [0, 1, 2] }: PackedOptions = {},
): UrlSection {
  const radix = base === 2 ? 32 : 27;
  const where = plane.on === "edges" ? `inside the ${plane === walls ? "wall" : "edge"} data` : "before the last cell";
  const perChar = base === 2 ? 5 : 3;
  // For each character: the place within it and the value of each digit that is not blank.
  const filledBy = new Array<number[] | undefined>(radix);
  const unpack = (packed: number): number[] =>
    [...packed.toString(base).padStart(perChar, "0")].flatMap((digit, place) =>
      values[+digit] ? [place, values[+digit]] : [],
    );
  return {
    // As in pzprjs, a pearl of unknown colour is left out. Any other value that is not listed is refused.
    planes: plane === pearls ? [plane] : [],
    read(input) {
      const layer = input.scene.plane(plane);
      const [count, indexOf] = places(input.scene);
      for (let first = 0; first < count; first += perChar) {
        const packed = input.takeDigits(1, radix, where);
        const filled = (filledBy[packed] ??= unpack(packed));
        for (let i = 0; i < filled.length && first + filled[i] < count; i += 2)
          layer.set(indexOf(first + filled[i]), filled[i + 1]);
      }
    },
    write(scene) {
      const layer = scene.plane(plane);
      const [count, indexOf] = places(scene);
      let text = "";
      for (let place = 0; place < count;) {
        let packed = 0;
        for (let weight = radix / base; weight >= 1 && place < count; weight = (weight / base) | 0, place++) {
          packed += weight * Math.max(values.indexOf(layer.at(indexOf(place))), 0);
        }
        text += packed.toString(radix);
      }
      return text;
    },
  };
}

/** The given walls, or another plane on edges. If `optional`, they come last and only on a board that has any. */
export function urlWalls({ optional = false, plane = walls } = {}): UrlSection {
  const halves = [INNER_VERTICAL_EDGES, INNER_HORIZONTAL_EDGES].map((places) => urlPacked(plane, { places }));
  return {
    read(input) {
      if (optional && !/\w/.test(input.peek())) return;
      for (const half of halves) half.read(input);
      // Text that has run on from the link must not pass for walls.
      if (optional && /\w/.test(input.peek()) && input.take()) throw input.unexpected();
    },
    write(scene) {
      const text = halves.map((half) => half.write(scene)).join("");
      return optional && !/[^0]/.test(text) ? "" : text;
    },
  };
}
