// Layers of clues outside the grid, on corners, and for the whole board.
import { Clue, blankOf, type Plane } from "../board/board.js";
import { marginsOf } from "../board/geometry.js";
import type { Look } from "../board/look.js";
import { numberPlane, plane as newPlane, type PlaneSpec } from "../board/planes.js";
import type { Scene } from "../engine/scene.js";
import { choice, decimal, digits, table, type Code } from "../formats/codes.js";
import { fileDots, urlDots } from "../formats/dots.js";
import { tokens } from "../formats/file-grid.js";
import { framedTokens, type FrameOptions } from "../formats/file-margins.js";
import type { FileSection, UrlSection } from "../formats/format.js";
import type { LatticePlanes } from "../formats/lattice.js";
import { shortHex, signedToken, urlSmallNumbers } from "../formats/number-codes.js";
import { byUrlFlag, inTurn } from "../formats/url-parts.js";
import { runs } from "../formats/url-runs.js";
import { firstGesture } from "../moves/gestures.js";
import { ticksOutside } from "../moves/notes.js";
import { numbersIn, type NumberLayer } from "./clues.js";
import { layer, type Layer, type PlaneLayer } from "./layer.js";

/** A layer outside the grid, which `framed` can put around another. */
export type OutsideLayer = PlaneLayer<FileSection> & { readonly token: Code; readonly url: UrlSection };

/** The places outside the grid, with the blanks of each line moved to its far end. */
function closedUp(scene: Scene, plane: Plane): number[] {
  const values = scene.plane(plane);
  const places: number[] = [];
  for (const { start, lines, depth } of marginsOf(plane, scene)) {
    for (let first = start; first < start + lines * depth; first += depth) {
      for (const isBlank of [false, true])
        for (let place = first; place < first + depth; place++)
          if ((values.at(place) === Clue.none) === isBlank) places.push(place);
    }
  }
  return places;
}

/** A `tick` for each clue that the player has done with. */
export function ticks(placing: Pick<PlaneSpec, "on" | "sides" | "depth"> = {}): Plane {
  const look: Look = { glyphs: { 1: [{ shape: "stroke", tone: "note", turn: 7, size: 0.9, weight: 0.04 }] } };
  return newPlane({ ...placing, name: "ticks", holds: "pencil marks", role: "note", look });
}

/** Numbers outside the grid, in a plane named "outside". Those of depth "half" are lists, whose gaps a URL closes. With `ticked`, a file also says which the player has done with. With a `min` of `Clue.unknown`, they may be question marks. */
export function outsideNumbers({
  ticked = false,
  ...spec
}: Partial<Pick<Plane, "sides" | "depth" | "look" | "min">> & { ticked?: boolean } = {}): OutsideLayer {
  const plane = newPlane({ ...spec, name: "outside", on: "outside", storage: "ints" });
  const tick = ticked ? ticks({ on: "outside", sides: spec.sides, depth: spec.depth }) : undefined;
  const number = signedToken(plane);
  const token = choice(".", number, ...(tick ? [[table(tick, "c", 1), number]] : []));
  const [code, limit] = [shortHex(plane), "a URL has no place for a number above 255"];
  const [all, listed] = [runs(code, { limit }), runs(code, { limit, places: (scene) => closedUp(scene, plane) })];
  return {
    ...plane,
    token,
    gestures: tick && ticksOutside(plane, tick),
    file: framedTokens(token, choice(".")),
    url: spec.depth === "half" ? { ...all, write: (scene) => listed.write(scene) } : all,
  };
}

/** One grid of a file for the values outside the board and those of a layer on its cells. A URL has those outside first. */
export function framed(
  outside: Pick<Layer, "gestures"> & { readonly token: Code; readonly url?: UrlSection },
  inner: Layer & { readonly file: Code },
  options?: FrameOptions,
): Layer & { file: FileSection; url: UrlSection } {
  const { answer, barred, fillDefaults, url, gestures } = inner;
  if (!("parse" in inner.file))
    throw new TypeError("framed needs a layer whose file is a code; list any other after the numbers outside");
  const sections = [outside.url, url && "parse" in url ? runs(url) : url].filter((section) => section !== undefined);
  return {
    file: framedTokens(outside.token, inner.file, options),
    url: inTurn(...sections),
    answer,
    barred,
    fillDefaults,
    gestures: outside.gestures && gestures ? firstGesture(outside.gestures, gestures) : (gestures ?? outside.gestures),
  };
}

/** Numbers up to 4, and blank circles, on the corners. The oldest URLs, with the flag "d", have a character for each. */
export const cornerNumbers = /* @__PURE__ */ ((): NumberLayer => {
  const plane = numberPlane("circled numbers", { on: "corners" });
  const oldest = runs(choice(digits(plane, 1, 5), "."), { skip: "" });
  return numbersIn(plane, byUrlFlag(urlSmallNumbers(plane), { d: oldest }));
})();

/** One number for the whole board, which is `usual` unless it is given. It is a line of a file, and ends in a slash in a URL. */
export function boardNumber(spec: Omit<PlaneSpec, "on" | "storage">, usual: number): PlaneLayer<FileSection> {
  const plane = newPlane({ min: 0, ...spec, on: "board", storage: "ints" });
  const url: UrlSection = {
    planes: [plane],
    read(input) {
      const value = input.takeNumber();
      if (value < plane.min || value > plane.max)
        throw input.error("bad-token", `${plane.name} go from ${plane.min} to ${plane.max}, not ${value}`);
      input.scene.plane(plane).set(0, value);
      if (input.peek()) input.expect("/");
    },
    write: (scene) => `${scene.plane(plane).at(0)}/`,
  };
  const fillDefaults = (scene: Scene): void => {
    if (scene.plane(plane).at(0) === blankOf(plane)) scene.plane(plane).set(0, usual);
  };
  const line = tokens(decimal(plane));
  const file: FileSection = {
    ...{ planes: [plane], role: "clue", isHeader: true },
    read: (input) => line.read(input),
    write: (scene) => `${scene.plane(plane).at(0)}\n`,
  };
  return layer(plane, { file, url, fillDefaults });
}

export interface DotLayer extends Layer {
  readonly cells: Plane;
  readonly edges: Plane;
  readonly corners: Plane;
}

/** Dots of one or two kinds in cells, on edges and on corners: "dots", "edgeDots" and "cornerDots". A file marks `holes` among them. */
export function dots(look: Look, holes?: Plane): DotLayer {
  const max = look.glyphs[2] ? 2 : 1;
  const planes: LatticePlanes = [
    newPlane({ name: "dots", max, look }),
    newPlane({ name: "edgeDots", on: "edges", max, look, frame: false }),
    newPlane({ name: "cornerDots", on: "corners", max, look, frame: false }),
  ];
  const [cells, edges, corners] = planes;
  return { cells, edges, corners, file: fileDots(planes, holes), url: urlDots(planes) };
}
