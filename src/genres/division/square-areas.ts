// What the genres share whose areas are squares.
import * as p from "../../vocabulary.js";
import { allRectangles, rectanglesAmong } from "./rectangles.js";

/** The finished areas that are squares. */
export const squaresAmong = (areas: p.Subject): p.Fact<p.Places> =>
  p.finished(p.where(rectanglesAmong(areas), p.width, p.height));

export const allSquares = (areas: p.Subject): p.Rule =>
  p.allOf(allRectangles(areas), p.every(rectanglesAmong(areas), p.uncounted(p.width), p.height));
