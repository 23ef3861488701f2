// Angle Loop's symbols, and the angles that they ask for.
import * as p from "../../vocabulary.js";

const [ACUTE, RIGHT, OBTUSE] = [1, 2, 3];

const rounded = (value: number): number => Math.round(1000 * value) / 1000 + 0;

/** The outline of a regular polygon that stands on a side, on a disc that hides the lines beneath it. */
function polygon(sides: number, tone: "paper" | "grey", char: string): p.Glyph[] {
  const [length, distance] = [0.56 * Math.sin(Math.PI / sides), 0.28 * Math.cos(Math.PI / sides)];
  const outline = Array.from({ length: sides }, (_, side): p.Glyph => {
    const angle = (2 * Math.PI * side) / sides;
    const at = [rounded(-distance * Math.sin(angle)), rounded(distance * Math.cos(angle))] as const;
    return { shape: "stroke", size: rounded(length), weight: 0.05, turn: rounded((8 * side) / sides), at, char: "" };
  });
  return [{ shape: "circle", tone, size: 0.7, char }, ...outline];
}

export const angles = /* @__PURE__ */ (() => {
  const glyphs = {
    [ACUTE]: polygon(3, "paper", "△"),
    [RIGHT]: polygon(4, "grey", "□"),
    [OBTUSE]: polygon(5, "paper", "⬠"),
  };
  const plane = p.plane({ name: "angles", on: "corners", max: OBTUSE, look: { glyphs, grid: "dots" } });
  const url = p.runs(p.alphabet(plane, "abc", ACUTE), { skip: "0", lastSkip: "9" });
  return p.layer(plane, { file: p.table(plane, ". 1 2 3"), url });
})();

/** The kind of angle at a corner between the lines to two others; 0 if they lie in one line. */
function angleAt(width: number, corner: number, one: number, other: number): number {
  const across = (point: number): number => (point % width) - (corner % width);
  const down = (point: number): number => Math.floor(point / width) - Math.floor(corner / width);
  if (across(one) * down(other) === down(one) * across(other)) return 0;
  return RIGHT - Math.sign(across(one) * across(other) + down(one) * down(other));
}

/** Where exactly two segments meet at a symbol, they make its angle. The genre must forbid a third. */
export const anglesAsShown = /* @__PURE__ */ p.certain((scene, report) => {
  const given = scene.plane(angles);
  const [degrees, firsts, lasts] = [0, 1, 2].map(() => scene.table(given.length));
  const meet = (corner: number, far: number): void => {
    (degrees.at(corner) ? lasts : firsts).set(corner, far);
    degrees.set(corner, degrees.at(corner) + 1);
  };
  for (const ends of scene.extras.segments!) {
    meet(ends[0], ends[1]);
    meet(ends[1], ends[0]);
  }
  for (const corner of given.filled().toArray()) {
    if (degrees.at(corner) !== 2) continue;
    const angle = angleAt(scene.cols + 1, corner, firsts.at(corner), lasts.at(corner));
    if (angle !== given.at(corner) && report.places({ corners: [corner] })) return;
  }
});
