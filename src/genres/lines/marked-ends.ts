// What the genres share whose one line runs from S to G, which both formats give by their coordinates.
import * as p from "../../vocabulary.js";
import { noForks } from "./loops.js";
import { spelling, takeValue } from "./url-numbers.js";

/** A bit each, as they share the only cell of the smallest board. */
export const START = 1;
export const GOAL = 2;

const letter = (text: string): p.Glyph[] => [{ shape: "text", text, size: 0.42, at: [-0.24, -0.22] }];

const plane = /* @__PURE__ */ (() =>
  p.plane({ name: "ends", max: 3, look: { glyphs: { 1: letter("S"), 2: letter("G"), 3: letter("SG") } } }))();

export const terminals = /* @__PURE__ */ p.filled(plane);

/** Whether a cell is the `START`, or the `GOAL`. */
export const isAt = (scene: p.Scene, cell: number, end: number): boolean => (scene.plane(plane).at(cell) & end) !== 0;

export const cellsAt = (scene: p.Scene, end: number): p.Mask =>
  scene.plane(plane).among((1 << end) | (1 << (START | GOAL)));

/** Takes the column and the row of S and then of G, from 0. Returns whether all lie on the board. */
function setEnds(scene: p.Scene, coordinates: readonly number[]): boolean {
  const isOnBoard = (at: number, i: number): boolean =>
    Number.isInteger(at) && at >= 0 && at < (i & 1 ? scene.rows : scene.cols);
  if (!coordinates.every(isOnBoard)) return false;
  const values = scene.plane(plane);
  const [start, goal] = [coordinates[1] * scene.cols + coordinates[0], coordinates[3] * scene.cols + coordinates[2]];
  values.set(start, START);
  values.set(goal, values.at(goal) | GOAL);
  return true;
}

function coordinatesOf(scene: p.Scene): number[] {
  return [START, GOAL].flatMap((end) => {
    const cells = cellsAt(scene, end).toArray();
    if (cells.length !== 1)
      throw p.errorAt("cannot-write", scene, plane, cells[1] ?? 0, "there must be one S and one G");
    return [cells[0] % scene.cols, Math.floor(cells[0] / scene.cols)];
  });
}

const OFF_BOARD = "S and G must lie in cells of the board";

/** A file counts half cells from the frame, and a URL whole ones from 1. */
export function endsLayer(): p.Layer {
  const hex = p.anyHex(p.numbers);
  const file: p.FileSection = {
    planes: [plane],
    role: "clue",
    read(input) {
      const halves = input.takeNumbers(4, "the places of S and G");
      if (
        !setEnds(
          input.scene,
          halves.map((at) => (at - 1) / 2),
        )
      )
        throw input.error("bad-token", OFF_BOARD);
    },
    write: (scene) =>
      `${coordinatesOf(scene)
        .map((at) => 2 * at + 1)
        .join(" ")}\n`,
  };
  const url: p.UrlSection = {
    planes: [plane],
    read(input) {
      const take = (): number => (/[\da-f]/.test(input.peek()) ? input.takeDigits(1, 16) : takeValue(input, hex)) - 1;
      if (!setEnds(input.scene, [take(), take(), take(), take()])) throw input.error("bad-token", OFF_BOARD);
    },
    write(scene) {
      const texts = coordinatesOf(scene).map((at) => spelling(hex, at + 1));
      if (!texts.includes(undefined)) return texts.join("");
      const cell = cellsAt(scene, texts.indexOf(undefined) < 2 ? START : GOAL).next(0);
      throw p.errorAt("cannot-write", scene, plane, cell, "a URL has no place for a row or a column beyond 1126351");
    },
  };
  function fillDefaults(scene: p.Scene): void {
    const { cols, rows } = scene;
    if (scene.plane(plane).isBlank) setEnds(scene, [0, (cols | rows) & 1 ? rows - 1 : 0, cols - 1, 0]);
  }
  return { file, url, fillDefaults };
}

/** The line neither forks nor runs on through S or G. */
export const singleLine = (): Record<string, p.Rule> => ({
  ...noForks(),
  haisuSG: p.noExits(p.steps, p.Exits.through, terminals),
});

/** There is one S, and one G in another cell. */
export function oneOfEachEnd(): p.Rule {
  const [start, goal] = [START, GOAL].map((end) => p.cellsWith(plane, end));
  const extra = p.except(
    terminals,
    p.either(p.both(start, p.lastOf(start, "first")), p.both(goal, p.lastOf(goal, "last"))),
  );
  return p.allOf(p.someOf(start), p.someOf(goal), p.noneOf(extra));
}

const forks = /* @__PURE__ */ p.formula((scene) => scene.get(p.steps).withExits(p.Exits.three | p.Exits.four));

/** The cells of a line in order, from one of its ends to the other or to the first fork. */
export function lineFrom(scene: p.Scene, end: number): number[] {
  const [steps, stops] = [p.steps(scene), forks(scene)];
  const { points } = p.walk(
    steps,
    end,
    p.DIRECTIONS.find((way) => steps.has(end, way))!,
  );
  const fork = points.findIndex((cell) => stops.has(cell));
  if (fork >= 0) points.length = fork + 1;
  points.unshift(end);
  return points;
}
