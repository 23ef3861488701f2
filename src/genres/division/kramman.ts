import * as p from "../../vocabulary.js";
import { drawsCuts } from "./cut-drags.js";
import { text } from "./kramman.text.js";
import { amongDots, circles, dots, oneKindEach, turningAtDots } from "./straight-cuts.js";
import { noDotStopsAt } from "./walls-at-corners.js";

export const kramman = p.defineGenre({
  id: "kramman",
  text,
  layout: amongDots(circles),
  gestures: drawsCuts(dots),
  rules: {
    ...turningAtDots(),
    ...oneKindEach(circles),
    bdDeadEnd: p.noDanglingWall(),
    bdIgnoreBP: noDotStopsAt(p.filled(dots), p.drawnWalls, 0),
  },
});
