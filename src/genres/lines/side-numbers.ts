// Cells that are cut into four, with room for a number at each side, among black cells.
import * as p from "../../vocabulary.js";

const MAX = 4095;

/** 1 for a cell that is cut into four, with or without numbers. */
const quartered = /* @__PURE__ */ (() => {
  const diagonal = (turn: number, char: string): p.Glyph => ({ shape: "stroke", size: 1.4, weight: 0.02, turn, char });
  return p.plane({ name: "quartered", look: { glyphs: { 1: [diagonal(1, "╳"), diagonal(3, "")] } } });
})();

function numbersAt(side: string, at: [x: number, y: number]): p.Plane {
  const look: p.Look = { glyphs: { "*": [{ shape: "text", size: 0.34, at }] } };
  return p.numberPlane("numbers", { name: `${side}Numbers`, min: p.Clue.none, max: MAX, look });
}

/** For each `Direction` from up to right. */
export const sideNumbers = /* @__PURE__ */ (() => [
  numbersAt("up", [0, -0.3]),
  numbersAt("down", [0, 0.3]),
  numbersAt("left", [-0.3, 0]),
  numbersAt("right", [0.3, 0]),
])();

const BARE = "-1,-1,-1,-1";

function file(): p.FileSection {
  const [up, down, left, right] = sideNumbers;
  const inOrder = [right, down, left, up];
  // A grid holds three planes at most, so the numbers are taken off their token as an ending is.
  const suffix: typeof p.CANDIDATES = {
    read(token, scene, cell) {
      const found = /^(-1|\d+),(-1|\d+),(-1|\d+),(-1|\d+)$/.exec(token);
      if (!found || Math.max(+found[1], +found[2], +found[3], +found[4]) > MAX) return token;
      for (let i = 0; i < inOrder.length; i++)
        if (found[i + 1] !== "-1") scene.plane(inOrder[i]).set(cell, +found[i + 1]);
      return BARE;
    },
    write: () => "",
  };
  const grid = p.tokens(p.choice(p.table(p.holes, ". #"), p.table(quartered, BARE, 1)), { suffix });
  function tokenAt(scene: p.Scene, cell: number): string {
    const numbers = inOrder.map((plane) => scene.plane(plane).at(cell));
    const [isBlack, isQuartered] = [p.holes, quartered].map((plane) => scene.plane(plane).at(cell) > 0);
    if (isQuartered && !isBlack) return numbers.join();
    if (!isQuartered && numbers.every((number) => number === p.Clue.none)) return isBlack ? "#" : ".";
    throw p.errorAt(
      "cannot-write",
      scene,
      "cells",
      cell,
      "a file has numbers only in quartered cells that are not black",
    );
  }

  return {
    planes: [p.holes, quartered, ...sideNumbers],
    role: "clue",
    read: (input) => grid.read(input),
    write(scene) {
      const { cols, rows } = scene;
      const end = (cell: number): string => ((cell + 1) % cols ? " " : " \n");
      return Array.from({ length: cols * rows }, (_, cell) => tokenAt(scene, cell) + end(cell)).join("");
    },
  };
}

export function sideNumberLayer(): p.Layer {
  const numbers = sideNumbers.map((plane) =>
    p.choice(".", p.digits(plane), ["-", p.digits(plane, 2)], ["+", p.digits(plane, 3)]),
  );
  const url = p.runs(p.choice(p.table(p.holes, "_", 1), [p.implied(quartered, 1), ...numbers]), {
    limit: "a URL has numbers only in quartered cells that are not black",
  });
  return { file: file(), url };
}
