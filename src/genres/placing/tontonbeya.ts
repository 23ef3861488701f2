import * as p from "../../vocabulary.js";
import { entries, values, written } from "./latin.js";
import { clusterRules } from "./shape-clusters.js";
import { occupied } from "./sparse.js";
import { shapesInRooms, shapesKept } from "./three-shapes.js";
import { text } from "./tontonbeya.text.js";
import { withGuesses } from "./unveiled.js";

const guessed = withGuesses(entries);
/** A question mark that the player has left bare may be any shape. */
const known = p.formula((scene) => scene.get(written(guessed)).upTo(scene.grid.all));

export const tontonbeya = p.defineGenre({
  id: "tontonbeya",
  text,
  layout: shapesInRooms,
  choices: { entries: (_scene, _cell, usual) => (usual.length > 0 ? [1, 2, 3] : []) },
  rules: {
    ...clusterRules(values, occupied),
    ceNoNum: p.coveredBy(p.allCells, occupied),
    ...shapesKept,
    xHiddenNumber: p.whenAny(p.questionMarks, p.allOf(...Object.values(clusterRules(guessed, known)))),
  },
});
