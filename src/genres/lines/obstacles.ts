// Recoil's line from its start, and the obstacles that its steps throw behind it.
import * as p from "../../vocabulary.js";
import { byCoordinates } from "./coordinates.js";
import { stepsAvoiding } from "./loops.js";
import { white } from "./tours.js";

const plane = /* @__PURE__ */ p.plane({
  name: "start",
  look: { glyphs: { 1: [{ shape: "square", turn: 1, size: 0.36, char: "◆" }] } },
});

export const startLayer = (): p.Layer =>
  byCoordinates(plane, {
    bits: [1],
    usual: ({ cols, rows }) => [(cols - 1) >> 1, (rows - 1) >> 1],
    names: "the start",
    oneOfEach: "one start",
  });

export const starts = /* @__PURE__ */ p.filled(plane);
const steps = /* @__PURE__ */ stepsAvoiding(p.holeCells);

/** The `Direction` of a cell's only line, apart from the one that leads `back`; 0 if there is none, or several. */
function wayOn({ right, down }: p.Links, cols: number, cell: number, back: number): number {
  const exits = +down.has(cell - cols) | (+down.has(cell) << 1) | (+right.has(cell - 1) << 2) | (+right.has(cell) << 3);
  const onward = exits & ~((1 << back) >> 1);
  return onward & (onward - 1) ? 0 : 32 - Math.clz32(onward);
}

/**
 * The first cell that is not `full`, from one on in a `Direction`; or -1. For each full cell and direction, `jumps` keeps
 * 2 more than the result of the last long search, or else long rows would be searched over and over.
 */
function firstFree(scene: p.Scene, full: p.Mask, jumps: p.Values, from: number, direction: number): number {
  let found = from;
  let hops = 0;
  for (; full.has(found); hops++) {
    const jump = jumps.at(4 * found + direction - 1);
    found = jump ? jump - 2 : p.neighbourOf(scene, found, direction);
  }
  for (let cell = from; hops > 8 && cell !== found;) {
    const jump = jumps.at(4 * cell + direction - 1);
    jumps.set(4 * cell + direction - 1, found + 2);
    cell = jump ? jump - 2 : p.neighbourOf(scene, cell, direction);
  }
  return found;
}

interface Run {
  readonly obstacles: p.Mask;
  /** The cells that the line enters with no room for an obstacle behind it. */
  readonly stuck: number[];
  readonly tip: number;
}

/** The line as far as its first fork. A start with several lines throws nothing. */
const run = /* @__PURE__ */ p.fact((scene): Run => {
  const { grid, cols, rows } = scene;
  const links = p.steps(scene);
  const jumps = scene.table(4 * cols * rows);
  const obstacles = grid.emptyMask();
  const full = obstacles.or(p.holeCells(scene));
  const stuck = [];
  let tip = Math.max(starts(scene).next(0), 0);
  full.add(tip);
  for (let way = wayOn(links, cols, tip, 0); way; way = wayOn(links, cols, tip, p.opposite(way))) {
    const behind = firstFree(scene, full, jumps, tip, p.opposite(way));
    tip = p.neighbourOf(scene, tip, way);
    full.add(tip);
    if (behind < 0) {
      stuck.push(tip);
    } else {
      obstacles.add(behind);
      full.add(behind);
    }
  }
  return { obstacles, stuck, tip };
});

export const showsObstacles = (): p.Aid => p.showsLit((scene) => run(scene).obstacles);

export const everyStepThrows = (): p.Rule =>
  p.certain((scene, report) => run(scene).stuck.some((cell) => report.cell(cell)));

export const keepsOffObstacles = (): p.Rule =>
  p.certain((scene, report) => report.cells(run(scene).obstacles.and(p.visited(scene))));

/** Every white cell has a line or an obstacle, once the line can go no further. */
export const fillsFloor = (): p.Rule =>
  p.certain((scene, report) => {
    const { obstacles, tip } = run(scene);
    const links = steps(scene);
    if (scene.unfinished && links.possible.without(links.sure).ends().has(tip)) return;
    report.cells(
      white(scene)
        .without(obstacles)
        .without(scene.unfinished ? links.ends() : p.visited(scene)),
    );
  });
