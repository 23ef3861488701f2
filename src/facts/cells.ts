import type { Plane } from "../board/board.js";
import { numbers, shading } from "../board/planes.js";
import type { Mask } from "../engine/mask.js";
import type { Values } from "../engine/values.js";
import { fact, type Fact } from "./fact.js";

export const allCells: Fact<Mask> = (scene) => scene.grid.all;

/** A plane's values. */
export function valuesOf(plane: Plane): Fact<Values> {
  return (scene) => scene.plane(plane);
}

/** The cells that are not blank in a plane. */
export function filled(plane: Plane): Fact<Mask> {
  return (scene) => scene.plane(plane).filled();
}

/** The cells whose value in a plane lies from `least` to `most`, or is `least` if that alone is given. */
export function cellsWith(plane: Plane, least: number, most = least): Fact<Mask> {
  return fact((scene) => scene.plane(plane).between(least, Math.min(most, 0x3fffffff)));
}

/** The cells that hold a number or a question mark. */
export const clues = /* @__PURE__ */ filled(numbers);

/** The cells that hold a number. */
export const numbered = /* @__PURE__ */ cellsWith(numbers, 0, Infinity);

/**
 * The cells where the player drew in a plane of `Mark`s. Under `conflicts` an open cell may yet be
 * drawn, unless it is one of `never`.
 */
export function drawn(plane: Plane, never?: Fact<Mask>): Fact<Mask> {
  return fact((scene) => {
    const marks = scene.plane(plane);
    const sure = marks.among(0b10);
    if (!scene.unfinished) return sure;
    const open = marks.among(0b01);
    return sure.upTo(sure.or(never ? open.without(never(scene)) : open));
  });
}

/** The shaded cells, where any cell may be shaded. */
export const shaded = /* @__PURE__ */ drawn(shading);

/** The shaded cells, where cells with a number or a question mark may not be. */
export const shadedAroundClues = /* @__PURE__ */ drawn(shading, clues);

export function not(cells: Fact<Mask>): Fact<Mask> {
  return fact((scene) => cells(scene).not());
}

export function both(a: Fact<Mask>, b: Fact<Mask>): Fact<Mask> {
  return fact((scene) => a(scene).and(b(scene)));
}

export function either(a: Fact<Mask>, b: Fact<Mask>): Fact<Mask> {
  return fact((scene) => a(scene).or(b(scene)));
}
