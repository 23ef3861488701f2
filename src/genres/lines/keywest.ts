import * as p from "../../vocabulary.js";
import { equallyBridged, islandGestures, islandLayers } from "./islands.js";
import { text } from "./keywest.text.js";

const numbers = p.cluesOrEntries(p.numbers);
const numbered = p.filled(numbers);
const numberedPairs = p.formula((scene) => p.Links.within(scene.get(numbered).sure));
const bridges = p.linksAt(p.steps);

export const keywest = p.defineGenre({
  id: "keywest",
  text,
  layout: islandLayers(),
  gestures: islandGestures(),
  rules: {
    nmAdjacent: p.noNeighbours(p.both(p.equalNeighbours(numbers), numberedPairs)),
    nmLineGt: p.every(numbered, bridges, p.atMost(p.value(numbers))),
    nmLineLt: p.every(numbered, bridges, p.atLeast(p.value(numbers))),
    lcDivided: p.linesConnected(p.steps),
    nmLineAdjacent: p.noNeighbours(p.except(equallyBridged, numberedPairs)),
    xClueChanged: p.entriesKeep(p.numbers),
  },
});
