// What the numbers of Loop Special ask of the loops that they lie on.
import * as p from "../../vocabulary.js";
import { pipeline } from "./pipes.js";
import { numbersOn, strands, widestStrands } from "./strands.js";

const loops = /* @__PURE__ */ strands(pipeline, /* @__PURE__ */ p.not(p.clues));
const widestLoops = /* @__PURE__ */ widestStrands(pipeline);

export function oneNumberPerLoop(): p.Rule {
  const spread: p.Measure = (_, scene) => {
    const { least, greatest } = numbersOn(scene, scene.get(loops), p.numbered);
    return p.exact(greatest.minus(least));
  };
  return p.every(loops, spread, p.atMost(0));
}

/** Equal numbers lie on the same loops, or all on none. It marks every circle of a number that does not. */
export function oneLoopPerNumber(): p.Rule {
  const scattered = p.formula((scene) => {
    const cells = scene.get(p.numbered).list();
    const numbers = scene.plane(p.numbers).atCells(cells);
    const firsts = numbers.firstAlike(numbers);
    const ids = p.DIRECTIONS.map((direction) => scene.get(widestLoops).toward(cells, direction));
    // A circle where lines fork or cross lies on two.
    const last = ids.reduce((a, b) => a.max(b));
    const first = ids.map((id) => id.below(0).choose(last, id)).reduce((a, b) => a.min(b));
    const isApart = first.differs(first.at(firsts)).or(last.differs(last.at(firsts)));
    return scene.grid.maskOf(cells, isApart.grouped("min", firsts, cells.length, 0).at(firsts));
  });
  return p.noneOf(scattered);
}

export function circleOnEveryLoop(): p.Rule {
  const touches: p.Measure = (_, scene) => p.exact(numbersOn(scene, scene.get(widestLoops), p.clues).linkEnds);
  return p.every(widestLoops, touches, p.atLeast(1));
}
