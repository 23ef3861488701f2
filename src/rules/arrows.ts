import { Direction } from "../board/board.js";
import { neighbourOf } from "../board/geometry.js";
import { arrows, numbers } from "../board/planes.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import { both, clues, filled, numbered } from "../facts/cells.js";
import type { Fact } from "../facts/fact.js";
import { breaks, certain, type Rule } from "./rule.js";

const withArrow = /* @__PURE__ */ filled(arrows);
const arrowClues = /* @__PURE__ */ both(clues, withArrow);

/** Every number has an arrow. */
export const numbersHaveArrows = /* @__PURE__ */ certain((scene, report) => {
  const bare = clues(scene).without(withArrow(scene));
  if (bare.next(0) >= 0) report.cells(bare.and(numbered(scene)));
});

/** Each clue's arrow, or each on `among`, points at one of the cells, right beside it. */
export function arrowsPointAt(cells: Fact<Mask>, among = arrowClues): Rule {
  return certain((scene, report) => report.cells(scene.plane(arrows).aimedAway(among(scene), cells(scene).possible)));
}

/** Each number gives the size of the region, if any, right beside it in its arrow's direction. */
export function arrowsGiveSize(regionsFact: Fact<Regions>): Rule {
  return certain((scene, report) => {
    const regions = regionsFact(scene);
    const directions = scene.plane(arrows);
    const values = scene.plane(numbers);
    const cells = regions.sizeMismatches(values, arrowClues(scene), directions);
    for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
      const region = regions.at(neighbourOf(scene, cell, directions.at(cell)));
      const number = values.at(cell);
      if (region === 0 || number < 0) continue;
      if (!breaks("exactly", number, regions.size(region), regions.largest(region))) continue;
      if (report.cell(cell) || report.region(regions, region)) return;
    }
  });
}

/** For each cell of `from`, in order: how many of `cells` lie in its arrow's direction. One sweep serves all. */
function countAlongArrows(scene: Scene, from: readonly number[], cells: Mask): number[] {
  const { cols, rows } = scene;
  const directions = scene.plane(arrows);
  const counts = new Array<number>(from.length);
  const lines = new Array<number>(from.length);
  // For each row, then each column: how many of the cells the sweep has passed.
  const passed = new Array<number>(rows + cols).fill(0);
  let next = cells.next(0);
  for (let i = 0; i <= from.length; i++) {
    for (const end = i < from.length ? from[i] : cols * rows; next >= 0 && next < end; next = cells.next(next + 1)) {
      const row = (next / cols) | 0;
      passed[row]++;
      passed[rows + next - row * cols]++;
    }
    if (i === from.length) break;
    lines[i] = directions.at(from[i]) <= Direction.down ? rows + (from[i] % cols) : (from[i] / cols) | 0;
    counts[i] = passed[lines[i]];
  }
  for (let i = 0; i < from.length; i++) {
    const direction = directions.at(from[i]);
    if (direction === Direction.down || direction === Direction.right)
      counts[i] = passed[lines[i]] - counts[i] - +cells.has(from[i]);
  }
  return counts;
}

/** Each number counts the `cells` in its arrow's direction, as far as the frame. Marks the clue and what it counts. */
export function arrowsCount(cellsFact: Fact<Mask>): Rule {
  return certain((scene, report) => {
    const cells = cellsFact(scene);
    const values = scene.plane(numbers);
    const from = numbered(scene).and(withArrow(scene)).toArray();
    const least = countAlongArrows(scene, from, cells);
    const most = scene.unfinished ? countAlongArrows(scene, from, cells.possible) : least;
    // Rays in one direction soon run into each other, so no cell is walked twice the same way.
    const walked: Mask[] = [];
    for (let i = 0; i < from.length; i++) {
      if (!breaks("exactly", values.at(from[i]), least[i], most[i])) continue;
      const direction = scene.plane(arrows).at(from[i]);
      const ray = (walked[direction] ??= scene.grid.emptyMask());
      for (let cell = from[i]; cell >= 0 && !ray.has(cell); cell = neighbourOf(scene, cell, direction)) {
        ray.add(cell);
        if (report.cell(cell)) return;
      }
    }
  });
}
