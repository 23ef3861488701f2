import * as p from "../../vocabulary.js";
import { dragsNotes } from "./dragged-notes.js";
import { text } from "./rassi.text.js";
import { roomWalls } from "./room-loops.js";
import { blackCells, white } from "./tours.js";
import { onePiecePer, stepsSoFar, unforkedSteps } from "./visits.js";

const allowed = p.both(p.unwalled, p.linksWithin(white));
const barred = p.except(p.linksWithin(p.allCells), allowed);
const steps = p.either(stepsSoFar, p.both(unforkedSteps, allowed));
const ends = p.formula((scene) =>
  scene.get(steps).withExits(p.Exits.one).and(scene.get(steps).possible.withExits(p.Exits.one)),
);

const crossesCells = dragsNotes({
  cellsWith: (scene, cell) => (white(scene).has(cell) ? [cell] : []),
  dragged: (mark) => (mark === 2 ? 0 : 2),
});

export const rassi = p.defineGenre({
  id: "rassi",
  text,
  layout: [roomWalls, blackCells, p.lines, p.pencilMarks()],
  gestures: p.firstGesture(
    p.withButton("left", p.drawsLines({ barred: p.across(barred) })),
    crossesCells,
    p.pencilsCell(),
  ),
  rules: {
    ...p.noForks(p.steps, white),
    laOnBorder: p.noLinks(p.both(p.steps, barred)),
    laLoop: p.noClosedLine(p.steps),
    blPassTwice: onePiecePer(p.pathsOf(steps), p.roomsAround(p.holes)),
    lnDeadEndAround: p.noneTouching(ends),
    ceNoLine: p.coveredBy(white, p.endsOf(steps)),
  },
});
