// Tilepaint's counts for the runs of cells across and down.
import * as p from "../../vocabulary.js";

const clues = p.runClues({ dot: 0 });
export const { blocks, across, down, outside } = clues;

const short = (plane: p.Plane): p.Code => p.choice(p.digits(plane), ".");
const long = (plane: p.Plane): p.Code => p.digits(plane, 2);
const bothCounts = p.choice(
  [short(down), short(across)],
  ["-", short(down), long(across)],
  ["+", long(down), short(across)],
  ["=", long(down), long(across)],
);
const limit = "a URL has no place for a number above 255, nor for one in a cell that is no block";

export const runCounts: p.Layer = {
  file: clues.file,
  url: p.inTurn(
    p.runs(p.sequence(p.implied(blocks, 1), bothCounts), { limit }),
    p.runs(p.choice(short(outside), ["-", long(outside)]), { skip: "", limit }),
  ),
  fillDefaults(scene, isSizeOnly) {
    for (let place = 0; isSizeOnly && place < scene.cols + scene.rows; place++) scene.plane(outside).set(place, 0);
  },
};
