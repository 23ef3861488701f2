import type { Plane } from "../board/board.js";
import { entries } from "../board/planes.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import type { Values } from "../engine/values.js";
import { allCells } from "../facts/cells.js";
import type { Fact } from "../facts/fact.js";
import { columnsOf, rowsOf } from "../facts/regions.js";
import { allOf, certain, type Rule } from "./rule.js";

/** Every region holds one value only. It reads the cells of `among`, or else all that are not blank. */
export function oneValuePerRegion(regionsFact: Fact<Regions>, valuesFact: Fact<Values>, among?: Fact<Mask>): Rule {
  return certain((scene, report) => {
    const regions = regionsFact(scene);
    const values = valuesFact(scene);
    const cells = (among?.(scene) ?? values.filled()).and(regions.members);
    const firstCells = scene.table(regions.count + 1, -1);
    for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
      const region = regions.at(cell);
      const first = firstCells.at(region);
      if (first < 0) firstCells.set(region, cell);
      else if (values.at(first) !== values.at(cell) && report.region(regions, region)) return;
    }
  });
}

/** Every value stays within one region. It reads the cells of `among`, or else all that are not blank. */
export function oneRegionPerValue(regionsFact: Fact<Regions>, valuesFact: Fact<Values>, among?: Fact<Mask>): Rule {
  return certain((scene, report) => {
    const regions = regionsFact(scene).possible;
    const values = valuesFact(scene);
    const cells = among?.(scene) ?? values.filled();
    const homes = new Map<number, number>();
    const scattered = new Set<number>();
    for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
      const value = values.at(cell);
      const region = regions.at(cell);
      const home = homes.get(value);
      if (home === undefined) homes.set(value, region);
      else if (region !== 0 && region !== home) scattered.add(value);
    }
    if (scattered.size === 0) return;
    for (const cell of cells.toArray()) if (scattered.has(values.at(cell)) && report.cell(cell)) return;
  });
}

/** No number stands twice in a region, on the cells of `among`. */
export function distinctIn(regions: Fact<Regions>, numbers: Fact<Values>, among: Fact<Mask>): Rule {
  return certain(
    (scene, report) => among(scene).next(0) >= 0 && report.cells(regions(scene).repeats(numbers(scene), among(scene))),
  );
}

const rows = /* @__PURE__ */ rowsOf(allCells);
const columns = /* @__PURE__ */ columnsOf(allCells);

/** No number stands twice in a row or a column, on the cells of `among`. */
export function distinctInLines(numbers: Fact<Values>, among: Fact<Mask>): Rule {
  return allOf(distinctIn(rows, numbers, among), distinctIn(columns, numbers, among));
}

/** Where the player wrote on a given number or letter, it is the same one. */
export function entriesKeep(plane: Plane): Rule {
  return certain((scene, report) => {
    const given = scene.plane(plane);
    const written = scene.plane(entries);
    report.cells(given.between(0).and(written.filled()).without(given.equalTo(written)));
  });
}
