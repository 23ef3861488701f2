// A file of Isowatari lists its circles twice, and its dots too.
import * as p from "../../vocabulary.js";

/** A second grid of a plane, whose blanks keep what the first one gave. */
function again(plane: p.Plane, code: p.Code): p.FileSection {
  const grid = p.tokens(code);
  return p.amended(grid, {
    read(input) {
      const values = input.scene.plane(plane);
      const before = values.filled().list();
      const earlier = values.atCells(before);
      grid.read(input);
      for (let row = 0; row < before.length; row++)
        if (!values.at(before.read(row))) values.set(before.read(row), earlier.read(row));
    },
  });
}

/** Circles and holes, and then the circles alone. */
export function circlesAmongHoles(circles: p.PlaneLayer<p.Code>): p.Layer[] {
  const code = p.choice(circles.file, p.table(p.holes, "*", 1));
  return [
    { file: p.tokens(code, { simplify: ([circle, hole]) => [hole ? 0 : circle, hole] }), url: circles.url },
    { file: again(circles, circles.file), url: p.holesIfAny },
  ];
}

/** The dots alone, and then all marks. */
export function dotsThenShading(shading: p.PlaneLayer<p.Code>): p.Layer[] {
  const dots = p.table(shading, { ".": p.Mark.open, "+": p.Mark.ruledOut });
  return [
    { file: p.tokens(dots, { simplify: ([mark]) => [mark & p.Mark.ruledOut] }) },
    { ...shading, file: again(shading, shading.file) },
  ];
}
