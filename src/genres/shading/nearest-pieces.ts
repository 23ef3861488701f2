// Clues that speak of the nearest shaded cell in each direction: Pentopia and Distopia.
import * as p from "../../vocabulary.js";
import { aboveBank, beforeBank, polyominoBank } from "./banks.js";

const isTransparent = ({ extras }: p.Scene): number => +extras.flags.includes("t");

/** A bank, clues, and shading that keeps off them unless the board has the flag "t". */
export function cluesAmongPieces(clues: p.PlaneLayer & { url: p.UrlSection }): p.Layer[] {
  const [bank, bankEnd] = polyominoBank();
  const filled = p.filled(clues);
  const barred = p.formula((scene) => scene.grid.emptyMask().orUnless(scene.given(isTransparent), scene.get(filled)));
  const shading = { ...p.shadingAround(barred), gestures: aboveBank(p.shades()) };
  return [bank, p.flag("t"), beforeBank(clues), shading, bankEnd];
}

export const toPiece: p.Distance = (direction) => p.stepsToNext(p.shaded, direction);
