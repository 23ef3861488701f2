// A board whose every cell is an island, with a number for its bridges that is given or written by the player.
import * as p from "../../vocabulary.js";
import { onlyDragged } from "./dragged-lines.js";

const MOST_BRIDGES = 4;

const given = /* @__PURE__ */ p.numberPlane("circled numbers", { min: p.Clue.none, max: MOST_BRIDGES });
const written = /* @__PURE__ */ p.numberPlane("numbers", {
  name: "entries",
  role: "answer",
  min: -1,
  look: {
    glyphs: {
      "*": [
        { shape: "circle", tone: "paper", size: 0.74 },
        { shape: "text", size: 0.5 },
      ],
    },
  },
});

/** The given numbers, the bridges, and the player's numbers, which have no candidates. */
export const islandLayers = (): p.Layer[] => [
  p.numbersIn(given, p.runs(p.takingInBlanks(given, ["01234", "56789", "abcde"]))),
  p.lines,
  { ...p.entries(given, written), file: p.tokens(p.choice(p.decimal(written), p.table(p.pencil, ". + - = % c"))) },
];

/** A drag draws bridges, and the right button crosses. A stroke that changes nothing goes to the numbers. */
export function islandGestures(): p.Gestures {
  const numbers = p.writesNumbers({
    clues: given,
    lowest: 0,
    highest: () => MOST_BRIDGES,
    corners: [],
    onRelease: true,
  });
  return p.firstGesture(onlyDragged(p.drawsLines()), numbers);
}

/** The neighbours that have equally many bridges, once those are decided. */
export const equallyBridged = /* @__PURE__ */ p.formula((scene) => {
  const steps = scene.get(p.steps);
  const { none, one, straight, turn, three, four } = p.Exits;
  const equal = [none, one, straight | turn, three, four]
    .map((exits) => p.Links.within(steps.withExits(exits)))
    .reduce((some, next) => some.or(next));
  if (steps.isExact) return equal;
  const inDoubt = p.Links.within(scene.grid.all).touching(steps.possible.without(steps.sure).ends());
  return equal.without(inDoubt).upTo(equal.or(inDoubt));
});
