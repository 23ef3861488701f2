// Tilepaint's counts for the runs of cells across and down.
import * as p from "../../vocabulary.js";

const clues = p.runClues({ dot: 0 });
export const { blocks, across, down, outside } = clues;

export const runCounts: p.Layer = {
  file: clues.file,
  url: p.runCountsInUrl(clues),
  fillDefaults(scene, isSizeOnly) {
    for (let place = 0; isSizeOnly && place < scene.cols + scene.rows; place++) scene.plane(outside).set(place, 0);
  },
};
