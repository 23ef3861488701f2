// The layout of Diamond Chain: black cells, diamonds on the inner corners, and pencilled dots anywhere.
import * as p from "../../vocabulary.js";

/** A `Mark` for the diamond around each corner. */
export const diamondPlane = /* @__PURE__ */ p.plane({
  name: "diamonds",
  holds: "shading",
  role: "answer",
  on: "corners",
  frame: false,
  max: p.Mark.ruledOut,
  look: {
    glyphs: { 1: [{ shape: "square", tone: "shade", turn: 1, size: 1.38, char: "◆" }], 2: [{ shape: "cross" }] },
  },
});

/** The note that a cell or a corner stays empty. 2 and 3 are a black and a white dot. */
const EMPTY = 1;

function dotPlane(name: string, on: p.Plane["on"]): p.Plane {
  const dot: p.Glyph = { shape: "circle", size: 0.25 };
  const glyphs = { [EMPTY]: [p.EMPTY_DOT], 2: [dot], 3: [{ ...dot, tone: "paper" as const }] };
  return p.plane({ name, role: "note", on, max: 3, frame: on === "cells" ? undefined : false, look: { glyphs } });
}

const innerCorners: p.FileSection = {
  planes: [diamondPlane],
  role: "answer",
  read(input) {
    const { cols, rows } = input.scene;
    const marks = input.scene.plane(diamondPlane);
    for (let y = 1; y < rows && cols > 1; y++) {
      const row = input.takeNumbers(cols - 1, "a row of diamonds", p.Mark.ruledOut);
      for (let x = 1; x < cols; x++) if (row[x - 1]) marks.set(y * (cols + 1) + x, row[x - 1]);
    }
  },
  write(scene) {
    const { cols, rows } = scene;
    const markAt = (x: number, y: number): string => `${scene.plane(diamondPlane).at((y + 1) * (cols + 1) + x + 1)} `;
    const line = (y: number): string => `${Array.from({ length: cols - 1 }, (_, x) => markAt(x, y)).join("")}\n`;
    return Array.from({ length: rows - 1 }, (_, y) => line(y)).join("");
  },
};

/** If there is a dot: a character for each cell, inner edge and inner corner. It repeats the marks for empty ones. */
function lattice(planes: p.LatticePlanes): p.FileSection {
  return {
    planes,
    role: "note",
    read(input) {
      const { scene } = input;
      for (let y = 0; y < 2 * scene.rows - 1; y++) {
        const line = input.takeLine("the last dots");
        if (line.length !== 2 * scene.cols - 1 || /[^.123]/.test(line))
          throw input.error("bad-row", `expected a row of ${2 * scene.cols - 1} dots, each ".", 1, 2 or 3`);
        for (let x = 0; x < line.length; x++) {
          if (line[x] === ".") continue;
          const { plane, index } = p.latticePlace(scene, planes, x, y);
          if (plane.on !== "corners" || +line[x] !== EMPTY) scene.plane(plane).set(index, +line[x]);
          else if (!scene.plane(diamondPlane).at(index)) scene.plane(diamondPlane).set(index, p.Mark.ruledOut);
        }
      }
    },
    write(scene) {
      const rows = p.latticeRows(scene, planes, (plane, index) => {
        const isCrossed = plane.on === "corners" && scene.plane(diamondPlane).at(index) === p.Mark.ruledOut;
        return scene.plane(plane).at(index) || (isCrossed ? EMPTY : ".");
      });
      const text = rows.map((row) => `${row.join("")}\n`).join("");
      return /[23]/.test(text) ? text : "";
    },
  };
}

export function diamondLayout(): p.Layer[] {
  const dots = [dotPlane("dots", "cells"), dotPlane("edgeDots", "edges"), dotPlane("cornerDots", "corners")] as const;
  const simplify = ([clue, dot]: readonly number[]): number[] => [clue, +(clue === p.Clue.none && dot === EMPTY)];
  const file = p.tokens(p.choice(p.blockNumbers.file, p.table(dots[0], "+", EMPTY)), { simplify });
  return [
    { file, url: p.blockNumbers.url },
    { file: innerCorners, answer: p.answerCorners(diamondPlane) },
    { file: lattice(dots) },
  ];
}
