import { Clue } from "../board/board.js";
import { neighbourOf } from "../board/geometry.js";
import { numbers } from "../board/planes.js";
import { leftTopOf, type Regions } from "../engine/regions.js";
import type { Values } from "../engine/values.js";
import { fact, type Fact } from "./fact.js";
import { SEARCH_ORDER } from "./routes.js";

/** For each region, its clue: a number, `Clue.unknown` or `Clue.none`. Of several it takes the one that pzprjs does. */
export function numberOf(regionsFact: Fact<Regions>, plane = numbers): Fact<Values> {
  return fact((scene) => {
    const regions = regionsFact(scene);
    const values = scene.plane(plane);
    const cells = values.filled().and(regions.members);
    const found = scene.table(regions.count + 1, Clue.none);
    let disputed: Set<number> | undefined;
    for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
      const region = regions.at(cell);
      if (found.at(region) === Clue.none) found.set(region, values.at(cell));
      else if (found.at(region) !== values.at(cell)) (disputed ??= new Set()).add(region);
    }
    if (!disputed) return found;

    // pzprjs searches depth first. In a room any clue will do, and its own cell comes first; elsewhere it takes a number.
    const isRoom = scene.planes.some(({ name, holds }) => name === plane.name && holds === "room numbers");
    const { links } = regions;
    const seen = scene.grid.emptyMask();
    for (const region of disputed) {
      const top = leftTopOf(regions, region);
      const stack = [isRoom && cells.has(top) ? top : regions.first(region)];
      for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
        if (isRoom ? cells.has(cell) : values.at(cell) >= 0) {
          found.set(region, values.at(cell));
          break;
        }
        if (seen.has(cell)) continue;
        seen.add(cell);
        for (const way of SEARCH_ORDER) if (links.has(cell, way)) stack.push(neighbourOf(scene, cell, way));
      }
    }
    return found;
  });
}
