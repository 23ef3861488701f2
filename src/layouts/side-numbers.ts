// Cells that are cut into four, with room for a number at each side, among black cells.
import { Clue, type Plane } from "../board/board.js";
import { MAX_NUMBER } from "../board/limits.js";
import type { Glyph, Look } from "../board/look.js";
import { errorAt } from "../board/place.js";
import { holes, numberPlane, plane as newPlane } from "../board/planes.js";
import { ints } from "../engine/memory.js";
import type { Scene } from "../engine/scene.js";
import { choice, implied, table } from "../formats/codes.js";
import { tokens, type TokenSuffix } from "../formats/file-grid.js";
import { amended } from "../formats/file-sections.js";
import type { FileSection } from "../formats/format.js";
import { anyHex } from "../formats/number-codes.js";
import { runs } from "../formats/url-runs.js";
import type { Layer } from "./layer.js";

/** 1 for a cell that is cut into four, with or without numbers. */
export const quartered = /* @__PURE__ */ (() => {
  const diagonal = (turn: number, char: string): Glyph => ({ shape: "stroke", size: 1.4, weight: 0.02, turn, char });
  return newPlane({ name: "quartered", look: { glyphs: { 1: [diagonal(1, "╳"), diagonal(3, "")] } } });
})();

function numbersAt(side: string, at: [x: number, y: number]): Plane {
  const look: Look = { glyphs: { "*": [{ shape: "text", size: 0.34, at }] } };
  return numberPlane("numbers", { name: `${side}Numbers`, min: Clue.none, look });
}

/** For each `Direction` from up to right. */
export const sideNumbers = /* @__PURE__ */ (() => [
  numbersAt("up", [0, -0.3]),
  numbersAt("down", [0, 0.3]),
  numbersAt("left", [-0.3, 0]),
  numbersAt("right", [0.3, 0]),
])();

const BARE = "-1,-1,-1,-1";

/** Each is -1 or a whole number, and commas part them. A regular expression would take most of a check's time. */
function fourNumbersIn(token: string): number[] | undefined {
  const found = [0, 0, 0, 0];
  let at = 0;
  for (let i = 0; i < found.length; i++, at++) {
    const start = at;
    for (let digit; at < token.length && (digit = token.charCodeAt(at) - 48) >>> 0 < 10; at++)
      found[i] = 10 * found[i] + digit;
    if (at === start) {
      if (token[at] !== "-" || token[at + 1] !== "1") return undefined;
      found[i] = Clue.none;
      at += 2;
    }
    if (found[i] > MAX_NUMBER || (i < 3 ? token[at] !== "," : at < token.length)) return undefined;
  }
  return found;
}

function file(): FileSection {
  const [up, down, left, right] = sideNumbers;
  const inOrder = [right, down, left, up];
  // A grid holds three planes at most, so the numbers are taken off their token as an ending is.
  const suffix: TokenSuffix = {
    read(token, scene, cell) {
      const found = fourNumbersIn(token);
      if (!found) return token;
      for (let i = 0; i < inOrder.length; i++) ints[(scene.addressOf(inOrder[i]) >> 2) + cell] = found[i];
      return BARE;
    },
    write: () => "",
  };
  const grid = tokens(choice(table(holes, ". #"), table(quartered, BARE, 1)), { suffix });
  function tokenAt(scene: Scene, cell: number): string {
    const numbers = inOrder.map((plane) => scene.plane(plane).at(cell));
    const [isBlack, isQuartered] = [holes, quartered].map((plane) => scene.plane(plane).at(cell) > 0);
    if (isQuartered && !isBlack) return numbers.join();
    if (!isQuartered && numbers.every((number) => number === Clue.none)) return isBlack ? "#" : ".";
    throw errorAt(
      "cannot-write",
      scene,
      "cells",
      cell,
      "a file has numbers only in quartered cells that are not black",
    );
  }

  return amended(grid, {
    planes: [holes, quartered, ...sideNumbers],
    write(scene) {
      const { cols, rows } = scene;
      const end = (cell: number): string => ((cell + 1) % cols ? " " : " \n");
      return Array.from({ length: cols * rows }, (_, cell) => tokenAt(scene, cell) + end(cell)).join("");
    },
  });
}

export function sideNumberLayer(): Layer {
  const numbers = sideNumbers.map((plane) => choice(".", anyHex(plane)));
  const url = runs(choice(table(holes, "_", 1), [implied(quartered, 1), ...numbers]), {
    limit: "a URL has numbers only up to 1126351, in quartered cells that are not black",
  });
  return { file: file(), url };
}
