import type { Plane } from "../board/board.js";
import { lines, walls } from "../board/planes.js";
import type { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import { fact, type Fact } from "./fact.js";

// Sets of a `Mark`'s values, a bit for each.
const DRAWN = 0b1010;
const NOT_RULED_OUT = 0b1011;

/** The pairs of cells whose shared edge is drawn in a plane: a line joins them, or a wall parts them. */
export function drawnAcross(plane: Plane): Fact<Links> {
  return fact((scene) => {
    const marks = scene.plane(plane);
    const sure = marks.across(DRAWN);
    return scene.unfinished && plane.role === "answer" ? sure.upTo(marks.across(NOT_RULED_OUT)) : sure;
  });
}

/** The pairs of `scene.corners` between which an edge is drawn in a plane. */
export function drawnAlong(plane: Plane): Fact<Links> {
  return fact((scene) => {
    const marks = scene.plane(plane);
    const sure = marks.along(scene.corners, DRAWN);
    return scene.unfinished && plane.role === "answer" ? sure.upTo(marks.along(scene.corners, NOT_RULED_OUT)) : sure;
  });
}

/** The pairs of cells whose shared edge is blank in a plane of clues. */
export function blankAcross(plane: Plane): Fact<Links> {
  return fact((scene) => scene.plane(plane).across(0b1));
}

/** The pairs of cells with no given wall between them. */
export const unwalled = /* @__PURE__ */ blankAcross(walls);

/** The pairs of cells with a given wall between them. */
export const walled = /* @__PURE__ */ drawnAcross(walls);

/** The steps of the lines that run from cell to cell. */
export const steps = /* @__PURE__ */ drawnAcross(lines);

/** The cells, or corners, that the links reach. */
export function endsOf(links: Fact<Links>): Fact<Mask> {
  return fact((scene) => links(scene).ends());
}

/** The cells that a line visits. */
export const visited = /* @__PURE__ */ endsOf(steps);
