import * as p from "../../vocabulary.js";
import { text } from "./goishi.text.js";
import { pickedInTurn, picksStones } from "./stone-order.js";

const plane = p.plane({ name: "stones", look: { glyphs: { 1: [{ shape: "circle", tone: "paper", size: 0.86 }] } } });
const entries = p.numberPlane("numbers", {
  name: "entries",
  role: "answer",
  min: p.Clue.none,
  look: { glyphs: { "*": [{ shape: "text", size: 0.5 }] } },
});
const board = {
  file: p.choice(".", [p.implied(plane, 1), p.choice("0", p.decimal(entries))]),
  url: p.urlPacked(plane, { values: [1, 0] }),
  answer: p.entries(undefined, entries).answer,
};

const [stones, picked] = [p.filled(plane), p.filled(entries)];
const stoneCount: p.Measure = (places, scene) => p.exact(places.cells().and(0).plus(scene.get(stones).size));
const turns = p.numbersUpTo((scene) => stones(scene).count());

export const goishi = p.defineGenre({
  id: "goishi",
  text,
  layout: [board],
  gestures: picksStones(stones, entries),
  choices: { entries: (scene, cell, usual) => (stones(scene).has(cell) ? turns(scene, cell, usual) : []) },
  rules: {
    brNoStone: p.someOf(stones),
    goishiRemains: p.coveredBy(stones, picked),
    xNumberOffStone: p.coveredBy(picked, stones),
    xNumberRange: p.numbersWithin({ min: 1, max: stoneCount }, entries),
    xTurnTwice: p.distinct(picked, p.value(entries)),
    xStoneOrder: pickedInTurn(stones, entries),
  },
});
