import * as p from "../../vocabulary.js";
import { aboveBank, beforeBank } from "./banks.js";
import { text } from "./battleship.text.js";
import { WATER, fleetBank, fleetRules, shipParts } from "./fleets.js";

const parts = shipParts();
const counts = p.outsideNumbers({ sides: 2, ticked: true });
const [bank, bankEnd] = fleetBank();

const water = p.cellsWith(parts, WATER);
const givenShips = p.except(p.filled(parts), water);
const shipCells = p.either(p.except(p.shaded, water), givenShips);
const ships = p.regionsOf(shipCells);
const { bankLt, ...shapeRules } = fleetRules(parts, shipCells, ships);

export const battleship = p.defineGenre({
  id: "battleship",
  text,
  layout: [bank, beforeBank(p.framed(counts, parts)), p.marks(p.shading, water, givenShips), bankEnd],
  gestures: aboveBank(p.firstGesture(counts.gestures!, p.shades({ barred: p.filled(parts) }))),
  aids: [p.showsUsedPieces(ships)],
  rules: {
    ...shapeRules,
    exShadeNe: p.every(p.filled(counts), p.ofLine(p.count(shipCells)), p.value(counts)),
    bankLt,
    xClueShaded: p.noneOf(p.shaded, water),
  },
});
