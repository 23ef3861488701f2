import * as p from "../../vocabulary.js";
import { entries, noRepeatIn, noRepeatInLines, deducedInLines, values, withinSide } from "./latin.js";
import { text } from "./sudoku.text.js";

/** The boxes that pzprjs gives a board of this size: squares, or 3×2 on a 6×6 board. */
function drawBoxes(scene: p.Scene, target: p.Values): void {
  const side = scene.cols;
  const height = Math.floor(Math.sqrt(side));
  const width = side === 6 ? 3 : height;
  for (let i = 0; i < side; i++) {
    for (let col = width; col < side; col += width) target.set(p.edgeOf(scene, i * side + col, p.Direction.left), 1);
    for (let row = height; row < side; row += height) target.set(p.edgeOf(scene, row * side + i, p.Direction.up), 1);
  }
}

/** Neither format holds the boxes, so others than the usual ones cannot be written. */
const usualBoxes: p.FileSection & p.UrlSection = {
  planes: [p.walls],
  role: "note",
  read() {},
  write(scene) {
    const usual = scene.table(scene.plane(p.walls).length);
    drawBoxes(scene, usual);
    for (let edge = 0; edge < usual.length; edge++) {
      if (usual.at(edge) === scene.plane(p.walls).at(edge)) continue;
      throw p.errorAt("cannot-write", scene, "edges", edge, "only the usual boxes can be written");
    }
    return "";
  },
};

const boxes: p.Layer = {
  file: usualBoxes,
  url: usualBoxes,
  fillDefaults: (scene) => scene.plane(p.walls).isBlank && drawBoxes(scene, scene.plane(p.walls)),
};

export const sudoku = p.defineGenre({
  id: "sudoku",
  text,
  square: true,
  layout: [p.numbers, entries, boxes],
  rules: {
    bkDupNum: noRepeatIn(p.rooms, values),
    nmDupRow: noRepeatInLines(values),
    ceNoNum: p.coveredBy(p.allCells, p.filled(values)),
    xNumberRange: withinSide(p.numbers, entries),
    xClueChanged: p.entriesKeep(p.numbers),
    xHiddenRepeat: p.whenAny(
      p.questionMarks,
      p.allOf(noRepeatIn(p.rooms, deducedInLines), noRepeatInLines(deducedInLines)),
    ),
  },
});
