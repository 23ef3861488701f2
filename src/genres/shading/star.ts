// One cell that a file and a URL name by its column and row.
import * as p from "../../vocabulary.js";

const plane = p.plane({ name: "star", look: { glyphs: { 1: [{ shape: "star" }] } } });

/** In a URL, what stands before a number of one, two or three hexadecimal digits. */
const PREFIXES = ["", "-", "+"];

/** The column and the row, from 1. Without a star, those of the first cell. */
function positionIn(scene: p.Scene): number[] {
  const [cell = 0, second] = scene.plane(plane).filled().toArray();
  if (second !== undefined)
    throw p.errorAt("cannot-write", scene, plane, second, "there is no place for a second star");
  return [(cell % scene.cols) + 1, Math.floor(cell / scene.cols) + 1];
}

/** False if the board has no such cell. */
function put(scene: p.Scene, col: number, row: number): boolean {
  const isCell = col % 1 === 0 && row % 1 === 0 && col >= 1 && row >= 1 && col <= scene.cols && row <= scene.rows;
  if (isCell) scene.plane(plane).set((row - 1) * scene.cols + col - 1, 1);
  return isCell;
}

/** It counts in half cells. */
const file: p.FileSection = {
  planes: [plane],
  role: "clue",
  read(input) {
    const { offset } = input.text;
    const [x, y] = input.takeNumbers(2, "the star's position");
    if (!put(input.scene, (x + 1) / 2, (y + 1) / 2)) throw input.error("bad-token", "the star lies in no cell", offset);
  },
  write(scene) {
    const [col, row] = positionIn(scene);
    return `${2 * col - 1} ${2 * row - 1}\n`;
  },
};

const url: p.UrlSection = {
  planes: [plane],
  read(input) {
    const takeHex = (): number => {
      const more = Math.max(PREFIXES.indexOf(input.peek()), 0);
      if (more) input.take();
      return input.takeDigits(1 + more, 16, "inside the star's position");
    };
    if (!put(input.scene, takeHex(), takeHex())) throw input.error("bad-token", "the star lies in no cell");
  },
  write(scene) {
    const texts = positionIn(scene).map((line) => line.toString(16));
    if (texts.every(({ length }) => length <= PREFIXES.length))
      return texts.map((hex) => PREFIXES[hex.length - 1] + hex).join("");
    const cause = "a URL has no place for a star beyond row or column 4095";
    throw p.errorAt("cannot-write", scene, plane, scene.plane(plane).filled().next(0), cause);
  },
};

export const star = p.layer(plane, {
  file,
  url,
  fillDefaults: (scene) => void (scene.plane(plane).isBlank && put(scene, 1, 1)),
});
