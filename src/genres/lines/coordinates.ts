// Clues that a board has once each, and that both formats give by their column and row.
import * as p from "../../vocabulary.js";
import { spelling, takeValue } from "./url-numbers.js";

export interface CoordinateOptions {
  /** Each clue's bit in the plane, in the order of the formats. */
  readonly bits: readonly number[];
  /** The column and the row of each, from 0, on a board that has none. */
  readonly usual: (scene: p.Scene) => number[];
  /** For errors. */
  readonly names: string;
  readonly oneOfEach: string;
}

/** A file counts half cells from the frame, and a URL whole ones from 1. */
export function byCoordinates(plane: p.Plane, { bits, usual, names, oneOfEach }: CoordinateOptions): p.Layer {
  const hex = p.anyHex(p.numbers);
  const [places, offBoard] = [`the column and row of ${names}`, `${names} must lie in cells of the board`];

  /** Returns whether all lie on the board. */
  function place(scene: p.Scene, coordinates: readonly number[]): boolean {
    const isOnBoard = (at: number, i: number): boolean =>
      Number.isInteger(at) && at >= 0 && at < (i & 1 ? scene.rows : scene.cols);
    if (!coordinates.every(isOnBoard)) return false;
    const values = scene.plane(plane);
    bits.forEach((bit, i) => {
      const cell = coordinates[2 * i + 1] * scene.cols + coordinates[2 * i];
      values.set(cell, values.at(cell) | bit);
    });
    return true;
  }

  function cellsOf(scene: p.Scene): number[] {
    const values = scene.plane(plane);
    const filled = values.filled().toArray();
    return bits.map((bit) => {
      const cells = filled.filter((cell) => values.at(cell) & bit);
      if (cells.length === 1) return cells[0];
      throw p.errorAt("cannot-write", scene, plane, cells[1] ?? 0, `there must be ${oneOfEach}`);
    });
  }
  const coordinatesOf = (scene: p.Scene): number[] =>
    cellsOf(scene).flatMap((cell) => [cell % scene.cols, Math.floor(cell / scene.cols)]);

  const file: p.FileSection = {
    planes: [plane],
    role: "clue",
    read(input) {
      const coordinates = input.takeNumbers(2 * bits.length, places).map((half) => (half - 1) / 2);
      if (!place(input.scene, coordinates)) throw input.error("bad-token", offBoard);
    },
    write(scene) {
      const halves = coordinatesOf(scene).map((at) => 2 * at + 1);
      return `${halves.join(" ")}\n`;
    },
  };
  const url: p.UrlSection = {
    planes: [plane],
    read(input) {
      const take = (): number => (/[\da-f]/.test(input.peek()) ? input.takeDigits(1, 16) : takeValue(input, hex)) - 1;
      const coordinates = [];
      while (coordinates.length < 2 * bits.length) coordinates.push(take());
      if (!place(input.scene, coordinates)) throw input.error("bad-token", offBoard);
    },
    write(scene) {
      const texts = coordinatesOf(scene).map((at) => spelling(hex, at + 1));
      if (!texts.includes(undefined)) return texts.join("");
      const cell = cellsOf(scene)[texts.indexOf(undefined) >> 1];
      throw p.errorAt("cannot-write", scene, plane, cell, "a URL has no place for a row or a column beyond 1126351");
    },
  };
  return { file, url, fillDefaults: (scene) => void (scene.plane(plane).isBlank && place(scene, usual(scene))) };
}
