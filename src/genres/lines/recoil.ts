import * as p from "../../vocabulary.js";
import { floorLines, pencilsFloor } from "./floor-marks.js";
import { everyStepThrows, fillsFloor, keepsOffObstacles, showsObstacles, startLayer, starts } from "./obstacles.js";
import { text } from "./recoil.text.js";
import { blackCells, white } from "./tours.js";

const lines = floorLines();

export const recoil = p.defineGenre({
  id: "recoil",
  text,
  layout: [startLayer(), { file: p.table(p.holes, ". #"), url: blackCells.url }, lines, p.pencilMarks()],
  gestures: p.firstGesture(lines.gestures!, pencilsFloor()),
  aids: [showsObstacles()],
  rules: {
    laOnBorder: p.noneOf(p.visited, p.holeCells),
    haisuSG: p.noExits(p.steps, p.Exits.through, starts),
    ...p.noForks(p.steps, white),
    lnNotValid: everyStepThrows(),
    lnOnShade: keepsOffObstacles(),
    unusedCell: fillsFloor(),
    lnPlLine: p.oneLoop(p.steps),
    xLineOutside: p.noLinks(
      p.except(p.linksThroughFrame(lines, p.Mark.drawn), p.linksWithin(p.inSurround(p.allCells))),
    ),
    xOneStart: p.allOf(p.someOf(starts), p.coveredBy(starts, p.lastOf(starts, "first")), p.noneOf(starts, p.holeCells)),
  },
});
