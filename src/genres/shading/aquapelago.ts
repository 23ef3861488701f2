import * as p from "../../vocabulary.js";
import { text } from "./aquapelago.text.js";

const black = p.either(p.shaded, p.clues);
const white = p.not(black);

const parity = p.remainder(p.sum(p.row, p.column), 2);

/** The cells of one colour on a chessboard. */
const evenCells = p.formula((scene) => {
  const places = scene.get(p.where(p.allCells, parity, 0));
  return scene.grid.maskOf(places.cells(), places.applies);
});

/** Only corners join a group, so it keeps to one of those colours. */
const groupsByColour = [p.both(black, evenCells), p.except(black, evenCells)].map(p.chainsOf);
const inGroups = (ruleFor: (groups: p.Fact<p.Regions>) => p.Rule): p.Rule => p.allOf(...groupsByColour.map(ruleFor));

const sizeIs = (relation: typeof p.atMost): p.Rule =>
  inGroups((groups) => p.every(groups, p.size, relation(p.from(1, p.clue))));

export const aquapelago = p.defineGenre({
  id: "aquapelago",
  text,
  layout: [p.oneGrid(p.shadedNumbers, p.shading, p.Mark.drawn), p.pencilLines],
  gestures: p.firstGesture(p.ticksNumber("press"), p.shades({ chequered: true, given: p.clues })),
  rules: {
    csAdjacent: p.noneAdjacent(black),
    cuDivideRB: p.connected(white),
    nmMixed: inGroups((groups) => p.oneValuePerRegion(groups, p.numbers, p.positive())),
    bkSizeGt: sizeIs(p.atMost),
    bkSizeLt: sizeIs(p.atLeast),
    cu2x2: p.no2x2(white),
    xNumberRange: p.noZero(p.numbers),
  },
});
