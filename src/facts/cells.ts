import { Clue, Direction, type Plane } from "../board/board.js";
import { arrows, holes, numbers, shading } from "../board/planes.js";
import { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import type { Values } from "../engine/values.js";
import { formula, valuesIn, type Fact, type Source } from "./fact.js";
import { forcedInPlane } from "./forced.js";

export const allCells = /* @__PURE__ */ formula((scene) => scene.grid.all);

/** On an unfinished board, a cell that the player has left blank may yet get any value. */
function byValue(source: Source, select: (values: Values) => Mask): Fact<Mask> {
  return formula((scene) => {
    const values = valuesIn(scene, source);
    const cells = select(values);
    return scene.unfinished && values.isOpen ? cells.upTo(cells.or(values.filled().not())) : cells;
  });
}

/** The cells that are not blank. */
export function filled(source: Source): Fact<Mask> {
  return byValue(source, (values) => values.filled());
}

/** The cells whose value lies from `least` to `most`, or is `least` if that alone is given. */
export function cellsWith(source: Source, least: number, most = least): Fact<Mask> {
  return byValue(source, (values) => values.between(least, most));
}

/** The cells that hold a number or a question mark. */
export const clues = /* @__PURE__ */ filled(numbers);

/** The cells with a number of 1 or more. */
export const positive = (source: Source = numbers): Fact<Mask> => cellsWith(source, 1, Infinity);

/** The cells with a number or a letter, which a question mark is not. */
export const numberedIn = (source: Source): Fact<Mask> => cellsWith(source, 0, Infinity);

/** The cells that hold a number. */
export const numbered = /* @__PURE__ */ numberedIn(numbers);

export const questionMarks = /* @__PURE__ */ (() => cellsWith(numbers, Clue.unknown))();

/** The cells that are no part of the board. */
export const holeCells = /* @__PURE__ */ filled(holes);

/**
 * The cells where the player put a value from `least` to `most` in a plane of marks. On an unfinished
 * board a blank cell may yet get one, unless the layout or `never` bars it.
 */
export function marked(plane: Plane, least: number, most = least, never?: Fact<Mask>): Fact<Mask> {
  return formula((scene) => {
    const marks = scene.plane(plane);
    const sure = marks.among((2 << most) - (1 << least));
    if (!scene.unfinished) return sure;
    const barred = never ?? scene.genre.barred?.[plane.name];
    const open = marks.among(0b1);
    const cells = sure.upTo(sure.or(barred ? open.without(scene.get(barred)) : open));
    return forcedInPlane(scene, plane, cells, least, most);
  });
}

/** The shaded cells. */
export const shaded = /* @__PURE__ */ marked(shading, 1);

export const unshaded = /* @__PURE__ */ not(shaded);

export function not(cells: Fact<Mask>): Fact<Mask> {
  return formula((scene) => scene.get(cells).not());
}

export function both(a: Fact<Mask>, b: Fact<Mask>): Fact<Mask>;
export function both(a: Fact<Links>, b: Fact<Links>): Fact<Links>;
export function both<T extends { and(other: T): T }>(a: Fact<T>, b: Fact<T>): Fact<T> {
  return formula((scene) => scene.get(a).and(scene.get(b)));
}

export function either(a: Fact<Mask>, b: Fact<Mask>): Fact<Mask>;
export function either(a: Fact<Links>, b: Fact<Links>): Fact<Links>;
export function either<T extends { or(other: T): T }>(a: Fact<T>, b: Fact<T>): Fact<T> {
  return formula((scene) => scene.get(a).or(scene.get(b)));
}

/** What is in `a` but not in `b`. */
export function except(a: Fact<Mask>, b: Fact<Mask>): Fact<Mask>;
export function except(a: Fact<Links>, b: Fact<Links>): Fact<Links>;
export function except<T extends { without(other: T): T }>(a: Fact<T>, b: Fact<T>): Fact<T> {
  return formula((scene) => scene.get(a).without(scene.get(b)));
}

/** The cells whose neighbour `dx` to the right and `dy` below, each -1, 0 or 1, is in a set. */
export const beside = (cells: Fact<Mask>, dx: number, dy: number): Fact<Mask> =>
  formula((scene) => scene.get(cells).beside(dx, dy));

/** The cells whose neighbour in a `Direction` is in a set. */
export function towards(cells: Fact<Mask>, direction: number): Fact<Mask> {
  const step = direction & 1 ? -1 : 1;
  return direction > Direction.down ? beside(cells, step, 0) : beside(cells, 0, step);
}

/** Some cells, or none on a board that has none of `test`. It spares the work on facts that are then of no use. */
export function ifAny(test: Fact<Mask>, cells: Fact<Mask>): Fact<Mask> {
  return formula((scene) => {
    const [set, tested] = [scene.get(cells), scene.get(test)];
    const none = set.grid.emptyMask();
    const sure = set.sure.orUnless(tested.any(), none);
    return set.isExact && tested.isExact ? sure : sure.upTo(set.possible.orUnless(tested.possible.any(), none));
  });
}

/** The cells that have from `min` to `max` neighbours in a set; with `through`, across those links only. */
export function withNeighbours(cells: Fact<Mask>, min: number, max = min, through?: Fact<Links>): Fact<Mask> {
  return formula((scene) => {
    const set = scene.get(cells);
    const sides = through
      ? scene.get(through).leading(set)
      : [set.beside(0, -1), set.beside(0, 1), set.beside(-1, 0), set.beside(1, 0)];
    // For each count, the cells that have at least so many.
    const reaching = Array.from({ length: 6 }, (_, count) => (count ? set.grid.emptyMask() : set.grid.all));
    for (const side of sides) {
      for (let count = Math.min(max < 4 ? max + 1 : min, 4); count > 0; count--)
        reaching[count] = reaching[count].or(reaching[count - 1].and(side));
    }
    return reaching[Math.min(min, 5)].without(reaching[Math.min(max + 1, 5)]);
  });
}

/** The cells that a link leaves in the `Direction` that a plane gives them. */
export function pointingAlong(links: Fact<Links>, directions: Plane = arrows): Fact<Mask> {
  return formula((scene) =>
    scene
      .get(links)
      .leading()
      .map((cells, i) => cells.and(scene.plane(directions).between(Direction.up + i, Direction.up + i)))
      .reduce((some, next) => some.or(next)),
  );
}

/** The last cell of a set of clues or, if it has none, the first or the last of the board. */
export function lastOf(cells: Fact<Mask>, otherwise: "first" | "last"): Fact<Mask> {
  return formula((scene) => {
    const set = scene.get(cells);
    const { all } = set.grid;
    const [dx, dy] = otherwise === "first" ? [-1, -1] : [1, 1];
    const list = set.orUnless(set.any(), all.without(all.beside(dx, 0).or(all.beside(0, dy)))).list();
    return set.grid.maskOf(list, list.equals(list.total("max", 0)));
  });
}

/** What is surely in a set, as if no more were to come. */
export function soFar<T extends Mask | Links>(set: Fact<T>): Fact<T> {
  return formula((scene) => scene.get(set).sure as T);
}

/** A set to which no more can come outside `allowed`. The genre's rules must make that so. */
export function growingOnlyIn(set: Fact<Mask>, allowed: Fact<Mask>): Fact<Mask>;
export function growingOnlyIn(set: Fact<Links>, allowed: Fact<Links>): Fact<Links>;
export function growingOnlyIn(setFact: Fact<Mask | Links>, allowedFact: Fact<Mask | Links>): Fact<Mask | Links> {
  const narrowed = (set: Mask, allowed: Mask): Mask =>
    set.upTo(set.sure.or(set.possible.and(allowed.possible))).forcedBy(set.forcing);
  return formula((scene) => {
    const set = scene.get(setFact);
    if (set.isExact) return set;
    const allowed = scene.get(allowedFact);
    if (!(set instanceof Links)) return narrowed(set, allowed as Mask);
    return new Links(narrowed(set.right, (allowed as Links).right), narrowed(set.down, (allowed as Links).down));
  });
}
