// The player's walls as lines from corner to corner, for the genres that have dots there.
import * as p from "../../vocabulary.js";

/** The same lines, where the frame counts too. */
export const wallsAndFrame = /* @__PURE__ */ p.either(p.drawnWalls, p.alongFrame);

/** No dot has exactly `count` of some lines. On an unfinished board, it must be able to get more. */
export function noDotStopsAt(dots: p.Fact<p.Mask>, lines: p.Fact<p.Links>, count: number): p.Rule {
  const possible = p.formula((scene) => scene.get(lines).possible);
  return p.every(dots, p.linksAt(possible), p.otherThan(count));
}

/** Black dots on the inner corners or, with `frame`, on any. */
export function blackDots({ frame = false } = {}): p.PlaneLayer<p.Code> & { url: p.UrlSection } {
  const look: p.Look = { glyphs: { 1: [{ shape: "circle", size: 0.3 }] } };
  const plane = p.plane({ name: "dots", on: "corners", frame: frame ? undefined : false, look });
  return { ...plane, file: p.table(plane, ". 1"), url: p.cornerGaps(plane, { frame }) };
}
