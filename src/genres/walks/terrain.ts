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

/** A file lists the edges of the frame too, which the player can cross out but not draw. */
function linesWithinFrame(): p.Layer {
  const grids = p.tokens(p.table(p.lines, "0 1 -1"), { frame: true });
  const file: p.FileSection = {
    planes: grids.planes,
    role: grids.role,
    read(input) {
      grids.read(input);
      const { scene } = input;
      const marks = scene.plane(p.lines);
      for (const edge of p.frameEdges(scene)) {
        if (marks.at(edge) === p.Mark.drawn)
          throw p.errorAt("bad-token", scene, "edges", edge, "a line cannot cross the frame");
      }
    },
    write: (scene) => grids.write(scene),
  };
  return { file, answer: p.lines.answer, gestures: p.drawsLines({ frame: true, barred: isOnFrame }) };
}

/** `marked` has further tokens for a coloured cell. */
export function walkLayout(tone: Tone, ...marked: p.Code[]): p.Layer[] {
  const plane = terrainIn(tone);
  const file = p.choice(p.table(plane, ". #"), p.numbers.file, ...marked.map((code) => [p.implied(plane, 1), code]));
  return [p.flag("f"), { file, url: p.inTurn(p.urlPacked(plane), p.numbers.url) }, linesWithinFrame()];
}
