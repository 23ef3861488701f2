// How shaded cells behave as water between walls.
import * as p from "../../vocabulary.js";

/** For each `Direction` from up to right, the cells that have an unshaded one that way, with no wall between. */
const besideAir = (scene: p.Scene): p.Mask[] => scene.get(p.unwalled).leading(scene.get(p.unshaded));

export const surface = /* @__PURE__ */ p.formula((scene) => scene.get(p.shaded).and(besideAir(scene)[0]));

export const spilling = /* @__PURE__ */ p.formula((scene) => {
  const [, down, left, right] = besideAir(scene);
  return scene.get(p.shaded).and(down.or(left).or(right));
});

/** How many rows the lowest of some cells lies below a region's highest water so far. Far below 0 if it lacks either. */
export function depthOf(cellsFact: p.Fact<p.Mask>): p.Measure {
  return (places, scene) => {
    const regions = places.regions!;
    const extremeRow = (fact: p.Fact<p.Mask>, fold: "min" | "max", otherwise: number): p.Column => {
      const cells = scene.get(fact).list();
      const rows = p.row({ ...places, cells: () => cells }, scene).least;
      return rows.grouped(fold, regions.idsAt(cells), regions.length, otherwise);
    };
    return p.exact(extremeRow(cellsFact, "max", -1).minus(extremeRow(p.shaded, "min", 2 ** 30)));
  };
}
