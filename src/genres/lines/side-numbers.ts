// Cells that are cut into four, with room for a number at each side, among black cells.
import * as p from "../../vocabulary.js";

/** A file's grid holds three planes at most, so two numbers share one while it is read, as digits in this base. */
const BASE = 4096;

/** 1 for a cell that is cut into four, with or without numbers. */
const quartered = /* @__PURE__ */ (() => {
  const diagonal = (turn: number, char: string): p.Glyph => ({ shape: "stroke", size: 1.4, weight: 0.02, turn, char });
  return p.plane({ name: "quartered", look: { glyphs: { 1: [diagonal(1, "╳"), diagonal(3, "")] } } });
})();

function numbersAt(side: string, at: [x: number, y: number]): p.Plane {
  const look: p.Look = { glyphs: { "*": [{ shape: "text", size: 0.34, at }] } };
  return p.numberPlane("numbers", { name: `${side}Numbers`, min: p.Clue.none, max: BASE - 2, look });
}

/** For each `Direction` from up to right. */
export const sideNumbers = /* @__PURE__ */ (() => [
  numbersAt("up", [0, -0.3]),
  numbersAt("down", [0, 0.3]),
  numbersAt("left", [-0.3, 0]),
  numbersAt("right", [0.3, 0]),
])();

/** Two numbers with a comma between them, where -1 is none. */
function pairIn(plane: p.Plane): p.Code {
  const pack = (text: string): number => {
    const [first, second] = text.split(",").map((number) => +number + 1);
    return first < BASE && second < BASE ? first * BASE + second : NaN;
  };
  return p.converted({ ...plane, max: BASE * BASE }, /^(-1|\d+),(-1|\d+)/, pack, String);
}

function file(): p.FileSection {
  const [up, down, left, right] = sideNumbers;
  const inOrder = [right, down, left, up];
  const packed = p.tokens(p.choice(p.table(p.holes, ". #"), [pairIn(right), ",", pairIn(left)]));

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
    read(input) {
      packed.read(input);
      const [cut, ...numbers] = [quartered, ...inOrder].map((plane) => input.scene.plane(plane));
      for (const cell of numbers[0].filled().toArray()) {
        cut.set(cell, 1);
        for (let i = 0; i < 4; i += 2) {
          const pair = numbers[i].at(cell);
          numbers[i].set(cell, Math.floor(pair / BASE) - 1);
          numbers[i + 1].set(cell, (pair % BASE) - 1);
        }
      }
    },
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
