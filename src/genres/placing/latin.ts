// What the genres share whose rows and columns hold no number twice.
import * as p from "../../vocabulary.js";

export const positive = (source: p.Plane | p.Fact<p.Values>): p.Fact<p.Mask> => p.cellsWith(source, 1, Infinity);

export const noRepeatInLines = (source: p.Plane | p.Fact<p.Values>): p.Rule =>
  p.distinctInLines(positive(source), p.value(source));

/** The numbers go from 1 to the board's longer side. */
export const withinSide = (...planes: p.Plane[]): p.Rule =>
  p.numbersWithin({ min: 1, max: p.greater(p.boardWidth, p.boardHeight) }, ...planes);
