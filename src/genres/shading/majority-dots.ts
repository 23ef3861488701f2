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

/** Both formats list the points at steps of half a cell, without the frame. */
const latticeOf = ({ cols, rows }: p.Scene): [width: number, height: number] => [2 * cols - 1, 2 * rows - 1];

/** 0 for a cell, 1 for an edge and 2 for a corner. */
const kindAt = (x: number, y: number): number => (x & 1) + (y & 1);

function indexAt(scene: p.Scene, x: number, y: number): number {
  const cell = (y >> 1) * scene.cols + (x >> 1);
  if (x & y & 1) return cell + (y >> 1) + scene.cols + 2;
  return (x | y) & 1 ? p.edgeOf(scene, cell, x & 1 ? p.Direction.right : p.Direction.down) : cell;
}

/** False if that point cannot have the value. */
function put(scene: p.Scene, planes: p.Plane[], x: number, y: number, value: number): boolean {
  const plane = planes[kindAt(x, y)];
  const fits = value >= 1 && value <= plane.max;
  if (fits) scene.plane(plane).set(indexAt(scene, x, y), value);
  return fits;
}

function rowsOf(scene: p.Scene, planes: p.Plane[]): number[][] {
  const [width, height] = latticeOf(scene);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => scene.plane(planes[kindAt(x, y)]).at(indexAt(scene, x, y))),
  );
}

const [DOT, ZERO] = [46, 48];

const fileOf = (planes: p.Plane[]): p.FileSection => ({
  planes,
  role: "clue",
  read(input) {
    const { scene, text } = input;
    const [width, height] = latticeOf(scene);
    const starts: number[] = [];
    while (starts.length < height) {
      if (input.atEnd()) throw input.error("cut-off", "the file ends before the last dots");
      starts.push(text.offset);
      if (text.takeWord(width) < 0) throw input.error("bad-row", `expected a row of ${width} characters`);
    }
    // Decoding all rows at once is much faster. It shifts nothing before the first character that is refused.
    const chars = text.slice(starts[0], text.offset);
    for (let y = 0; y < height; y++) {
      for (let x = 0, at = starts[y] - starts[0]; x < width; x++, at++) {
        const char = chars.charCodeAt(at);
        if (char === DOT || put(scene, planes, x, y, char - ZERO)) continue;
        const cause = `bad clue: character ${x + 1} of the row is no dot that can stand there`;
        throw input.error("bad-token", cause, starts[y]);
      }
    }
  },
  write: (scene) =>
    rowsOf(scene, planes)
      .map((row) => `${row.map((value) => value || ".").join("")}\n`)
      .join(""),
});

/** A hexadecimal digit for two points, and "g" to "z" for 1 to 20 blank pairs. */
const urlOf = (planes: p.Plane[]): p.UrlSection => ({
  planes,
  read(input) {
    const [width, height] = latticeOf(input.scene);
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
    const values = rowsOf(scene, planes).flat();
    let text = "";
    for (let point = 0; point < values.length; point += 2)
      text += (4 * values[point] + (values[point + 1] ?? 0)).toString(16);
    return text.replace(/0{1,20}/g, ({ length }) => (15 + length).toString(36));
  },
});

/** The dots on edges and corners, and with them what the cells hold. */
export function majorityDots(inCells: p.Plane): p.Layer {
  const planes = [inCells, edgeDots, cornerDots];
  return { file: fileOf(planes), url: urlOf(planes) };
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
