// Anglers in the grid and around it, their fish, and their lines as links of the surround.
import * as p from "../../vocabulary.js";
import { frameSteps, linePlane, linesThroughFrame } from "./frame-lines.js";
import { hexPlusOne, spelling, takeValue } from "./url-numbers.js";

const FISH = 0;
const BLOCK = -3;

const look: p.Look = {
  glyphs: {
    "*": [
      { shape: "square", tone: "paper", size: 0.7 },
      { shape: "text", size: 0.55 },
    ],
    [FISH]: [
      { shape: "triangle", turn: 1, size: 0.3, at: [0.36, 0], char: "" },
      { shape: "circle", tone: "ice", size: 0.56, at: [-0.08, 0], char: "α" },
      { shape: "circle", size: 0.09, at: [-0.2, -0.06], char: "" },
    ],
    [BLOCK]: [{ shape: "fill", tone: "ink" }],
  },
};

export const inside = /* @__PURE__ */ p.numberPlane("numbers", { min: BLOCK, look });
export const outside = /* @__PURE__ */ p.numberPlane("numbers", { name: "outside", on: "outside", look });

const tokenOf = (plane: p.Plane): p.Code =>
  p.choice(".", p.decimal(plane), p.table(plane, { "-2": p.Clue.unknown, "#": BLOCK }));

/** One list of the cells and then the places outside, so a run of blanks goes on from those to these. */
function urlOfClues(): p.UrlSection {
  const code = p.choice(p.table(inside, "0", BLOCK), hexPlusOne(inside, FISH));
  const [FIRST_SKIP, MOST_SKIPPED] = [16, 20];
  const skipping = (blanks: number): string => (blanks > 0 ? (FIRST_SKIP - 1 + blanks).toString(36) : "");
  return {
    planes: [inside, outside],
    read(input) {
      let index = 0;
      for (const plane of [inside, outside]) {
        const values = input.scene.plane(plane);
        while (index < values.length) {
          if (/[g-z]/.test(input.peek())) {
            index += input.takeDigits(1, 36) - FIRST_SKIP + 1;
            continue;
          }
          const value = takeValue(input, code);
          if (value < plane.min) throw input.error("bad-token", "a black cell cannot lie outside the grid");
          values.set(index++, value);
        }
        index -= values.length;
      }
    },
    write(scene) {
      let [text, blanks] = ["", 0];
      for (const plane of [inside, outside]) {
        const values = scene.plane(plane);
        for (let index = 0; index < values.length; index++) {
          const item = values.at(index) === p.Clue.none ? "" : spelling(code, values.at(index));
          if (item === undefined)
            throw p.errorAt("cannot-write", scene, plane, index, "a URL has no place for a number above 1126350");
          if (!item && ++blanks < MOST_SKIPPED) continue;
          [text, blanks] = [text + skipping(blanks) + item, 0];
        }
      }
      return text + skipping(blanks);
    },
  };
}

export const clueLayer = (): p.Layer => ({
  file: p.framed({ token: tokenOf(outside) }, { file: tokenOf(inside) }).file,
  url: urlOfClues(),
});

/** For places outside the grid, their points of the surround. */
function ringPoints(places: p.Column, { grid, surround }: p.Scene): p.Column {
  const beside = places.minus(grid.width).minus(grid.width);
  const above = places.plus(1);
  const below = above.minus(grid.width).plus(surround.area).minus(surround.width);
  const left = beside.plus(1).times(surround.width);
  const right = beside.minus(grid.height).plus(2).times(surround.width).minus(1);
  return beside
    .below(0)
    .choose(places.below(grid.width).choose(above, below), beside.below(grid.height).choose(left, right))
    .on(surround);
}

const cells = /* @__PURE__ */ p.inSurround(p.allCells);

/** A measure of the surround, for a cell or a place outside the grid. */
export function atPoint(measure: p.Measure): p.Measure {
  return (places, scene) => {
    const own = places.cells();
    const points = own.grid === scene.grid ? scene.get(cells).list().at(own) : ringPoints(own, scene);
    return measure({ ...places, cells: () => points }, scene);
  };
}

/** The points of the surround whose value lies from `least` to `most`. */
function pointsWith(least: number, most = least): p.Fact<p.Mask> {
  const inGrid = p.inSurround(p.cellsWith(inside, least, most));
  return p.formula((scene) => {
    const places = scene.plane(outside).between(least, most).list();
    return scene.get(inGrid).or(scene.surround.maskOf(ringPoints(places, scene)));
  });
}

export const fish = /* @__PURE__ */ pointsWith(FISH);
export const people = /* @__PURE__ */ (() => p.either(pointsWith(1, Infinity), pointsWith(p.Clue.unknown)))();
export const water = /* @__PURE__ */ (() => p.not(p.cellsWith(inside, BLOCK)))();
const reachable = /* @__PURE__ */ (() => p.either(p.inSurround(water), p.either(fish, people)))();

/** The steps of the lines. No more can come where the rules allow none. */
export const steps = /* @__PURE__ */ (() => p.growingOnlyIn(frameSteps, p.linksWithin(reachable)))();

/** Lines that may cross the frame to a clue. No move leaves a cross there. */
export function lineLayer(): p.Layer {
  const barred: p.EdgeTest = (scene, edge) => {
    const beside = p.cellsBeside(scene, edge);
    if (beside.some((cell) => scene.plane(inside).at(cell) === BLOCK)) return true;
    return beside.includes(-1) && scene.plane(outside).at(placeBeyond(scene, edge)) === p.Clue.none;
  };
  const usual = p.drawsLines({ plane: linePlane, barred });
  const stroke: p.Gestures["stroke"] = (hand) => {
    const marks = hand.scene.plane(linePlane);
    const uncrossed = p.frameEdges(hand.scene).filter((edge) => marks.at(edge) !== p.Mark.ruledOut);
    usual.stroke(hand);
    for (const edge of uncrossed) if (marks.at(edge) === p.Mark.ruledOut) marks.set(edge, p.Mark.open);
  };
  return linesThroughFrame({ ...usual, stroke });
}

/** For an edge of the frame, the place outside it. */
function placeBeyond(scene: p.Scene, edge: number): number {
  const { cols, rows } = scene;
  const [before, after] = p.cellsBeside(scene, edge);
  const [cell, isFar] = [Math.max(before, after), +(after < 0)];
  const isLevel = edge === p.edgeOf(scene, cell, p.Direction.up + isFar);
  return isLevel ? isFar * cols + (cell % cols) : 2 * cols + isFar * rows + Math.floor(cell / cols);
}
