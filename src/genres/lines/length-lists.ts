// Rail Pool's clues: up to four numbers or question marks in a cell, each in a plane of its own.
import * as p from "../../vocabulary.js";

// In the corners of the cell, where no line hides them.
const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

export const lengthPlanes = /* @__PURE__ */ CORNERS.map(([x, y], i) =>
  p.numberPlane("numbers", {
    name: i ? `numbers${i + 1}` : "numbers",
    look: { glyphs: { "*": [{ shape: "text", size: 0.38, at: [0.26 * x, 0.26 * y] }] } },
  }),
);

const listAt = (scene: p.Scene, cell: number): number[] =>
  lengthPlanes.map((plane) => scene.plane(plane).at(cell)).filter((clue) => clue !== p.Clue.none);

function fileLists(): p.FileSection {
  // A grid holds three planes at most, so the numbers after the first are an ending of its token.
  const grid = p.tokens(p.choice(".", p.clueToken(lengthPlanes[0])), {
    suffix: {
      read(token, scene, cell) {
        const found = /^([^,.]+),(-|\d{1,7})(?:,(-|\d{1,7}))?(?:,(-|\d{1,7}))?$/.exec(token);
        if (!found) return token;
        for (let i = 1; found[i + 1]; i++)
          scene.plane(lengthPlanes[i]).set(cell, found[i + 1] === "-" ? p.Clue.unknown : +found[i + 1]);
        return found[1];
      },
      write: () => "",
    },
  });
  const tokenAt = (scene: p.Scene, cell: number): string =>
    listAt(scene, cell)
      .map((clue) => (clue < 0 ? "-" : clue))
      .join() || ".";
  return p.amended(grid, {
    planes: lengthPlanes,
    write(scene) {
      let text = "";
      for (let cell = 0; cell < scene.cols * scene.rows; cell++)
        text += `${tokenAt(scene, cell)} ${(cell + 1) % scene.cols ? "" : "\n"}`;
      return text;
    },
  });
}

/** The letters that move on by 1 to 16 cells. */
const MOVES = "klmnopqrstuvwxyz";

/** A digit for each number of a cell, with 0 for a question mark, and then the move to the next. A slash ends them early. */
const urlLists: p.UrlSection = {
  planes: lengthPlanes,
  read(input) {
    const { scene } = input;
    const area = scene.cols * scene.rows;
    for (let cell = 0; cell < area && input.peek() !== "/";) {
      let count = 0;
      while (/\d/.test(input.peek())) {
        const digit = input.takeDigits(1, 10);
        if (count === lengthPlanes.length) throw input.error("bad-token", "a cell holds at most four numbers");
        scene.plane(lengthPlanes[count++]).set(cell, digit || p.Clue.unknown);
      }
      if (count > 0 && (cell === area - 1 || input.peek() === "/")) break;
      const move = MOVES.indexOf(input.take("before the last cell")) + 1;
      if (move === 0) throw input.unexpected();
      cell += move;
    }
    if (input.peek() === "/") input.take();
  },
  write(scene) {
    let [text, behind] = ["", 0];
    for (let cell = 0; cell < scene.cols * scene.rows; cell++) {
      const list = listAt(scene, cell);
      if (list.some((clue) => clue === 0 || clue > 9))
        throw p.errorAt("cannot-write", scene, "cells", cell, "a URL has a place only for the numbers from 1 to 9");
      if (list.length > 0) {
        text += MOVES.charAt(behind - 1) + list.map((clue) => Math.max(clue, 0)).join("");
        behind = 0;
      }
      if (++behind === MOVES.length) [text, behind] = [`${text}z`, 0];
    }
    return text + (behind > 1 ? MOVES[behind - 1] : "/");
  },
};

export const lengthLists = /* @__PURE__ */ ((): p.Layer => ({ file: fileLists(), url: urlLists }))();
