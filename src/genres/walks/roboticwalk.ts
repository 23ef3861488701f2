import * as p from "../../vocabulary.js";
import { text } from "./roboticwalk.text.js";
import { leavesNothingOut, sectionsAsNumbered } from "./sections.js";
import { coloured as grey, walkLayout } from "./terrain.js";

const greyToGrey = p.stretches(p.steps, grey);

/** At how many of its two ends a stretch turns, once the line goes on beyond both. */
const turningEnds: p.Measure = (_, scene) => {
  const [{ from, to }, steps] = [scene.get(greyToGrey), scene.get(p.steps)];
  const [turns, passed] = [steps.withExits(p.Exits.turn), steps.withExits(p.Exits.two)];
  return p.exact(turns.at(from).and(1).minus(turns.at(to)), passed.at(from).and(passed.at(to)));
};

export const roboticwalk = p.defineGenre({
  id: "roboticwalk",
  text,
  layout: walkLayout("grey"),
  rules: {
    brNoLine: p.someLine(p.steps),
    ...p.noForks(p.steps),
    ...sectionsAsNumbered(),
    lnCurveEq: p.every(greyToGrey, turningEnds, 1),
    lnPlLoop: p.oneLoop(p.steps),
    ...leavesNothingOut(),
  },
});
