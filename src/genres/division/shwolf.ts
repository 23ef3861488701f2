import * as p from "../../vocabulary.js";
import { drawsCuts } from "./cut-drags.js";
import { text } from "./shwolf.text.js";
import { amongDots, dots, oneKindEach, turningAtDots, twoKinds } from "./straight-cuts.js";

const animal = (letter: string, fur: "paper" | "ink"): p.Glyph[] => [
  { shape: "circle", tone: fur, size: 0.66 },
  { shape: "text", text: letter, tone: fur === "ink" ? "paper" : "ink", size: 0.44 },
];
const animals = twoKinds("animals", animal("G", "paper"), animal("W", "ink"));

/** The walls whose fence cannot come to the frame. Two straight runs are one fence only where they share a dot. */
const adrift = p.formula((scene) => {
  const { corners } = scene;
  const [{ sure, possible }, frame] = [scene.get(p.drawnWalls), scene.get(p.innerCorners).not()];
  const [none, stops] = [corners.emptyMask(), frame.or(scene.plane(dots).filled()).list()];
  const runs = [new p.Links(possible.right, none), new p.Links(none, possible.down)].map(
    (links) => new p.Regions(corners.all, links),
  );
  const each = p.Column.indices(stops.length);
  const fences = runs.reduce((some, run) => {
    const ids = run.idsAt(stops);
    return some.joined(each, each.grouped("max", ids, run.length, 0).at(ids));
  }, each);
  const moored = corners.maskOf(stops, frame.at(stops).grouped("min", fences, stops.length, 0).at(fences));
  return sure.without(new p.Links(runs[0].meeting(moored), runs[1].meeting(moored)));
});

export const shwolf = p.defineGenre({
  id: "shwolf",
  text,
  layout: amongDots(animals),
  gestures: drawsCuts(dots, { rightTouches: true }),
  rules: {
    ...turningAtDots(),
    bdNotChassis: p.noLinks(adrift),
    ...oneKindEach(animals),
    bdDeadEnd: p.noDanglingWall(),
  },
});
