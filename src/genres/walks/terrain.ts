// The board of a Walk: white cells, some with a number, and coloured ones.
import * as p from "../../vocabulary.js";

type Tone = p.Glyph["tone"];

const terrainIn = (tone?: Tone): p.Plane =>
  p.plane({ name: "terrain", look: { glyphs: { 1: [{ shape: "fill", tone, char: "░" }] } } });

/** It stands for the plane in any tone. */
export const terrain = /* @__PURE__ */ terrainIn();
export const coloured = /* @__PURE__ */ p.filled(terrain);
export const white = /* @__PURE__ */ p.not(coloured);

export const isOnFrame: p.EdgeTest = (scene, edge) => p.cellsBeside(scene, edge).includes(-1);

/** `marked` has further tokens for a coloured cell. */
export function walkLayout(tone: Tone, ...marked: p.Code[]): p.Layer[] {
  const plane = terrainIn(tone);
  const file = p.choice(p.table(plane, ". #"), p.numbers.file, ...marked.map((code) => [p.implied(plane, 1), code]));
  const lines = { ...p.linesWithinFrame(), gestures: p.drawsLines({ frame: true, barred: isOnFrame }) };
  return [p.flag("f"), { file, url: p.inTurn(p.urlPacked(plane), p.numbers.url) }, lines];
}
