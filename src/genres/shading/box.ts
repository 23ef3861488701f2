import * as p from "../../vocabulary.js";
import { text } from "./box.text.js";

/** The sum of a longer line could overflow. */
const LONGEST = 65_535;

const sums = p.outsideNumbers({ sides: 2 });
const [written, older] = [".", "0"].map((corner) => p.framed(sums, p.shading, { corner }));
const code = p.choice(p.digits(sums, 1, 32), ["-", p.digits(sums, 2, 32)]);

function refuseLongLines(scene: p.Scene): void {
  if (scene.cols <= LONGEST && scene.rows <= LONGEST) return;
  throw p.errorAt("too-large", scene, "cells", 0, `a line of this genre has at most ${LONGEST} cells`);
}

const grid: p.Layer = {
  answer: p.shading.answer,
  gestures: p.shading.gestures,
  file: p.amended(older.file, {
    planes: written.file.planes,
    write: (scene) => written.file.write(scene),
    verify: refuseLongLines,
  }),
  url: p.runs(code, { skip: "", limit: "a URL has no place for a sum above 1023, nor for a blank" }),
  fillDefaults(scene) {
    refuseLongLines(scene);
    const values = scene.plane(sums);
    for (let place = 0; place < values.length; place++) if (values.at(place) < 0) values.set(place, 0);
  },
};

/** For all the places outside, columns before rows: the sum of the positions of the shaded cells in their lines, from 1. */
const positionSums: p.Measure = (places, scene) => {
  const amount = (some: p.Mask): p.Column => {
    const cells = some.list();
    const among = p.placesAt(cells);
    const [rows, cols, widths] = [p.row, p.column, p.boardWidth].map((measure) => measure(among, scene).least);
    const added = (positions: p.Column, lines: p.Column): p.Column =>
      positions.plus(1).grouped("sum", lines, places.length, 0);
    return added(rows, cols).plus(added(cols, rows.plus(widths)));
  };
  const shaded = scene.get(p.shaded);
  const least = amount(shaded);
  const most = shaded.isExact ? least : amount(shaded.possible);
  return { least, most, isCount: true, paint: (brush) => p.ofLine(p.size)(places, scene).paint?.(brush) };
};

/** Every line has a sum: as in pzprjs, a blank is 0. */
const everyLine = p.formula((scene) => scene.outside.all);
const wanted: p.Measure = (places, scene) => p.exact(p.value(sums)(places, scene).least.max(0));

export const box = p.defineGenre({
  id: "box",
  text,
  layout: [grid],
  rules: {
    brNoShade: p.someOf(p.shaded),
    nmSumRowShadeNe: p.every(everyLine, positionSums, wanted),
  },
});
