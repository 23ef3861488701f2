// Whether a line is a drawing with its straight parts stretched or shrunk.
import type { Plane } from "../board/board.js";
import { Exits, type Links } from "../engine/links.js";
import { requireBoard } from "../engine/machine.js";
import type { Fact } from "../facts/fact.js";
import { exact, type Measure } from "./measure.js";
import { regionsIn } from "./places.js";
import { cluesOf } from "./regions.js";

/** A drawing's joints: its ends, turns and junctions. Ways are 0 to 3 for up, down, left and right. */
interface Figure {
  /** For each joint, a bit for each way that leaves it. The first is of the rarest kind. */
  readonly exits: number[];
  /** At `4 * joint + way`, the next joint. */
  readonly next: number[];
  /** Scratch space: for each joint, its point on the board. */
  readonly laid: Int32Array;
}

const isJoint = (exits: number): boolean => !(((Exits.none | Exits.straight) >> exits) & 1);

function nextJoint(exitsAt: (point: number) => number, cols: number, point: number, way: number): number {
  const step = (way < 2 ? cols : 1) * (way & 1 ? 1 : -1);
  do point += step;
  while (!isJoint(exitsAt(point)));
  return point;
}

function figureOf(drawing: string): Figure {
  const [width, digits] = drawing.split(":");
  const cols = +width;
  const lines = (point: number): number => +(digits[point] ?? 0);
  const exitsAt = (point: number): number =>
    (lines(point - cols) >> 1) | (lines(point) & 2) | ((lines(point - 1) & 1) << 2) | ((lines(point) & 1) << 3);
  const points = [...digits].map((_, point) => point).filter((point) => isJoint(exitsAt(point)));
  const counts = new Array<number>(16).fill(0);
  for (const point of points) counts[exitsAt(point)]++;
  points.sort((a, b) => counts[exitsAt(a)] - counts[exitsAt(b)]);
  const joints = new Map(points.map((point, joint) => [point, joint]));
  const next = points.flatMap((point) =>
    [0, 1, 2, 3].map((way) => ((exitsAt(point) >> way) & 1 ? joints.get(nextJoint(exitsAt, cols, point, way))! : -1)),
  );
  return { exits: points.map(exitsAt), next, laid: new Int32Array(points.length).fill(-1) };
}

/** Drawings recur from check to check. */
const figures = /* @__PURE__ */ new Map<string, Figure>();

function rememberedFigure(drawing: string): Figure {
  if (figures.size > 256) figures.clear();
  return figures.get(drawing) ?? figures.set(drawing, figureOf(drawing)).get(drawing)!;
}

/** Once its first joint is laid on a point, every other has only one place. `laid` is -1 for all, before and after. */
function fitsFrom(
  { exits, next, laid }: Figure,
  exitsAt: (point: number) => number,
  cols: number,
  start: number,
): boolean {
  const queue = [0];
  laid[0] = start;
  let fits = true;
  for (let i = 0; fits && i < queue.length; i++) {
    const joint = queue[i];
    fits = exitsAt(laid[joint]) === exits[joint];
    for (let way = 0; fits && way < 4; way++) {
      const other = next[4 * joint + way];
      if (other < 0) continue;
      const reached = nextJoint(exitsAt, cols, laid[joint], way);
      if (laid[other] < 0) queue.push(other);
      else fits = laid[other] === reached;
      laid[other] = reached;
    }
  }
  for (const joint of queue) laid[joint] = -1;
  return fits && queue.length === exits.length;
}

/** For a finished one of the `pathsOf` some links: 1 if it is the drawing that it holds in a plane, and else 0. One with a question mark, or no clue, lacks it. */
export function fitsDrawing(linksFact: Fact<Links>, plane: Plane): Measure {
  return (places, scene) => {
    requireBoard();
    const [paths, links] = [regionsIn(places), scene.get(linksFact)];
    const table = links.exitsAt(paths.grid.all.list());
    const exitsAt = (point: number): number => table.read(point);
    const clues = cluesOf(paths, scene, plane);
    const applies = clues
      .differs(-1)
      .and(clues.differs(-2))
      .and(links.isExact ? undefined : paths.counts(links.possible.without(links.sure).ends()).equals(0));
    const jointCells = links.withExits(Exits.any & ~Exits.straight);
    const [joints, counts] = [jointCells.list(), paths.counts(jointCells)];
    const owners = paths.idsAt(joints);
    // By path, the figure that it may yet turn out to be.
    const wanted = new Array<Figure | undefined>(paths.count);
    for (let path = 0; path < wanted.length; path++) {
      const drawing = applies.read(path) && scene.extras.drawings?.[clues.read(path)];
      const figure = drawing ? rememberedFigure(drawing) : undefined;
      wanted[path] = figure?.exits.length === counts.read(path) ? figure : undefined;
    }
    const fits = scene.table(paths.count);
    for (let row = 0, { cols } = paths.grid; row < joints.length; row++) {
      const path = owners.read(row);
      const figure = wanted[path];
      if (figure?.exits[0] !== exitsAt(joints.read(row)) || !fitsFrom(figure, exitsAt, cols, joints.read(row)))
        continue;
      fits.set(path, 1);
      wanted[path] = undefined;
    }
    return exact(clues.alike(fits.pointer), applies);
  };
}
