// Black, grey and white dots, which say whether more, as many or fewer of the cells that they touch are shaded than not.
import * as p from "../../vocabulary.js";

const [BLACK, GREY, WHITE] = [1, 2, 3];

const dot = (tone: p.Glyph["tone"]): p.Glyph[] => [{ shape: "circle", tone, size: 0.32 }];
const dotPlane = (name: string, on: p.Plane["on"]): p.Plane => {
  const look = { glyphs: { [BLACK]: dot("ink"), [GREY]: dot("grey"), [WHITE]: dot("paper") } };
  return p.plane({ name, on, max: WHITE, look, frame: on === "cells" ? undefined : false });
};

export const cellDots = /* @__PURE__ */ dotPlane("dots", "cells");
const edgeDots = /* @__PURE__ */ dotPlane("edgeDots", "edges");
const cornerDots = /* @__PURE__ */ dotPlane("cornerDots", "corners");

/** False if that point cannot have the value. */
function put(scene: p.Scene, planes: p.LatticePlanes, x: number, y: number, value: number): boolean {
  const { plane, index } = p.latticePlace(scene, planes, x, y);
  if (value <= plane.max) scene.plane(plane).set(index, value);
  return value <= plane.max;
}

/** A hexadecimal digit for two points, and "g" to "z" for 1 to 20 blank pairs. */
const urlOf = (planes: p.LatticePlanes): p.UrlSection => ({
  planes,
  read(input) {
    const [width, height] = [2 * input.scene.cols - 1, 2 * input.scene.rows - 1];
    const accepts = (point: number, value: number): boolean =>
      !value || point >= width * height || put(input.scene, planes, point % width, Math.floor(point / width), value);
    for (let point = 0; point < width * height; point += 2) {
      const isCapital = input.peek() < "a" && input.peek() > "9";
      const digit = input.takeDigits(1, 36, "before the last dot");
      if (isCapital) throw input.unexpected();
      if (digit >= 16) point += 2 * (digit - 16);
      else if (!accepts(point, digit >> 2) || !accepts(point + 1, digit & 3)) throw input.unexpected();
    }
  },
  write(scene) {
    const values = p.latticeRows(scene, planes, (plane, index) => scene.plane(plane).at(index)).flat();
    let text = "";
    for (let point = 0; point < values.length; point += 2)
      text += (4 * values[point] + (values[point + 1] ?? 0)).toString(16);
    return text.replace(/0{1,20}/g, ({ length }) => (15 + length).toString(36));
  },
});

/** The dots on edges and corners, and with them what the cells hold. */
export function majorityDots(inCells: p.Plane): p.Layer {
  const planes = [inCells, edgeDots, cornerDots] as const;
  return { file: p.fileDots(planes), url: urlOf(planes) };
}

/** The rules of the dots on edges and corners and, with `inCells`, of those in cells. */
export function majorityRules({ inCells = false } = {}): Record<"csDotWhite" | "csDotBlack" | "csDotGray", p.Rule> {
  const [bothShaded, neitherShaded] = [p.linksWithin(p.shaded), p.linksWithin(p.unshaded)];
  const alike = p.either(bothShaded, neitherShaded);
  const [allPairs, atCorner] = [p.linksWithin(p.allCells), p.cellsAtCorner(p.shaded)];
  const rule = (colour: number, wrongCells: p.Fact<p.Mask>, wrongPairs: p.Fact<p.Links>, ofFour: p.Bound): p.Rule =>
    p.allOf(
      ...(inCells ? [p.noneOf(p.cellsWith(cellDots, colour), wrongCells)] : []),
      p.noNeighbours(p.both(p.linksWith(edgeDots, colour), wrongPairs)),
      p.every(p.cellsWith(cornerDots, colour), atCorner, ofFour),
    );
  return {
    csDotWhite: rule(WHITE, p.shaded, p.except(allPairs, neitherShaded), p.atMost(1)),
    csDotBlack: rule(BLACK, p.unshaded, p.except(allPairs, bothShaded), p.atLeast(3)),
    csDotGray: rule(GREY, p.allCells, alike, 2),
  };
}
