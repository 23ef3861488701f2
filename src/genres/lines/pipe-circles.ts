// Circles among the pieces of Pipelink Returns.
import * as p from "../../vocabulary.js";
import { QUESTION_MARK, pipePlane } from "./pipes.js";

const CIRCLE = 9;
const plane = /* @__PURE__ */ pipePlane(QUESTION_MARK, { shape: "circle", tone: "ice", size: 0.8, char: "○" });

export const circles = /* @__PURE__ */ p.cellsWith(plane, CIRCLE);

/** In a URL, for the values from 1 on. */
const PIECES = "abcdefg.";
const SKIPS = "hijklmnopqrstuvwxyz";

/** In a URL, a digit stands for a run of circles, one more than it says. */
function url(): p.UrlSection {
  const oneByOne = p.runs(p.alphabet(plane, `${PIECES}0`, 1), { skip: SKIPS[0] });
  return {
    planes: [plane],
    read(input) {
      const values = input.scene.plane(plane);
      for (let cell = 0; cell < values.length;) {
        const char = input.take("before the last cell");
        if (SKIPS.includes(char)) cell += SKIPS.indexOf(char) + 1;
        else if (PIECES.includes(char)) values.set(cell++, PIECES.indexOf(char) + 1);
        else if (!/\d/.test(char)) throw input.unexpected();
        else for (const end = Math.min(cell + +char + 1, values.length); cell < end;) values.set(cell++, CIRCLE);
      }
    },
    write: (scene) => oneByOne.write(scene).replace(/0{1,10}/g, (run) => `${run.length - 1}`),
  };
}

export const pipesAndCircles = (): p.Layer => ({ file: p.alphabet(plane, ".abcdefg-o"), url: url() });
