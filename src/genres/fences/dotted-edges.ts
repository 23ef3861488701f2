// Mejilink's dotted edges, which the frame is among, and the loop that runs on them.
import * as p from "../../vocabulary.js";

/** 1 is a dotted edge. */
export const dotted = /* @__PURE__ */ p.plane({
  name: "dotted",
  holds: "seams",
  on: "edges",
  frame: true,
  look: { glyphs: { 1: [{ shape: "stroke", turn: 2, dashed: true, weight: 0.05 }] }, grid: "dots" },
});

function dotFrame(scene: p.Scene): void {
  for (const edge of p.frameEdges(scene)) scene.plane(dotted).set(edge, 1);
}

const BITS_PER_CHAR = 5;

/** A bit is set for each edge that is not dotted. The frame's bits follow without a break, if any of them is set. */
function urlSection(): p.UrlSection {
  const [inner, whole] = [p.INNER_EDGES, p.ALL_EDGES].map((places) => p.urlPacked(dotted, { places, values: [1, 0] }));
  return {
    planes: [dotted],
    read(input) {
      const start = input.index;
      inner.read(input);
      const spareBits = (input.index - start) * BITS_PER_CHAR - p.INNER_EDGES(input.scene)[0];
      const spare = spareBits && parseInt(input.data[input.index - 1], 32) % (1 << spareBits);
      if (!spare && !/\w/.test(input.peek())) return dotFrame(input.scene);
      if (!spare) input.refuseNewLine();
      input.index = start;
      whole.read(input);
    },
    write: (scene) => (p.frameEdges(scene).every((edge) => scene.plane(dotted).at(edge)) ? inner : whole).write(scene),
  };
}

/** A file has one token for an edge and its mark. An edge that is not dotted is ruled out without saying. */
export const fencesOnDots = (): p.Layer => ({
  file: p.tokens(p.choice("0", [p.implied(dotted, 1), p.table(p.fences, "1 2 -1")]), {
    frame: true,
    simplify: ([isDotted, mark]) => [isDotted, isDotted ? mark : mark & p.Mark.drawn],
  }),
  url: urlSection(),
  answer: p.fences.answer,
  gestures: p.drawsLines({ plane: p.fences, barred: isPlain, bare: isPlain }),
  fillDefaults: (scene, isSizeOnly) => void (isSizeOnly && dotFrame(scene)),
});

function isPlain(scene: p.Scene, edge: number): boolean {
  return !scene.plane(dotted).at(edge);
}
