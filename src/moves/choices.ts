// What a player may put on a place of the answer.
import { Clue, Mark, blankOf, isWide, type Plane } from "../board/board.js";
import { crossesEdges, isFrame, mayLieOnFrame } from "../board/geometry.js";
import type { Scene } from "../engine/scene.js";

/** The values, besides the blank, that a place takes. `usual` are those that its plane suggests. */
export type Choices = (scene: Scene, index: number, usual: number[]) => number[];

export const fromTo = (lowest: number, highest: number): number[] =>
  Array.from({ length: highest - lowest + 1 }, (_, i) => lowest + i);

/** The numbers from 1 to `highest`, and the usual marks. */
export const numbersUpTo =
  (highest: number | ((scene: Scene, cell: number) => number)): Choices =>
  (scene, cell, usual) =>
    usual.length === 0
      ? []
      : [
          ...fromTo(1, typeof highest === "number" ? highest : highest(scene, cell)),
          ...usual.filter((value) => value < 0),
        ];

/** Nothing on the places that pass any of some tests. */
export const exceptOn =
  (...tests: (((scene: Scene, index: number) => boolean | undefined) | undefined)[]): Choices =>
  (scene, index, usual) =>
    tests.some((test) => test?.(scene, index)) ? [] : usual;

function isTaken(scene: Scene, plane: Plane, cell: number): boolean {
  const covers = ({ holds, role, on }: Plane): boolean =>
    role === "clue" &&
    on === "cells" &&
    (/^(holes|block numbers|shaded numbers)$/.test(holds) || (isWide(plane) && /^(numbers|letters)$/.test(holds)));
  const { planes, barred } = scene.genre;
  return (
    !!barred?.[plane.name]?.(scene).has(cell) ||
    planes.some((clues) => covers(clues) && scene.plane(clues).at(cell) !== blankOf(clues))
  );
}

/** In the order in which clicks would go through them, with a mark for "none" last. */
export function usualChoices(scene: Scene, plane: Plane, index: number): number[] {
  const { on, holds, min, max, labels, look } = plane;
  if (on === "cells" ? isTaken(scene, plane, index) : !mayLieOnFrame(plane) && isFrame(scene, plane, index)) return [];
  if (isWide(plane)) {
    const values = labels ? fromTo(0, max) : fromTo(1, Math.min(max, Math.max(scene.cols, scene.rows)));
    return [...values, ...[Clue.unknown, Clue.empty].filter((mark) => mark >= min && (!look || mark in look.glyphs))];
  }
  if (holds === "triangles") return [...fromTo(2, max), 1];
  if (crossesEdges(plane) && max === Mark.double) return [Mark.drawn, Mark.double, Mark.ruledOut];
  return fromTo(1, holds === "borders" ? Mark.ruledOut : max);
}
