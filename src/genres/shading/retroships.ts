import * as p from "../../vocabulary.js";
import { aboveBank, beforeBank } from "./banks.js";
import { ANY_PART, WATER, fleetBank, fleetRules, shipParts } from "./fleets.js";
import { text } from "./retroships.text.js";

const outlines = shipParts({ size: 0.6, tone: "paper" });
const [bank, bankEnd] = fleetBank();

const [water, givenShips] = [p.cellsWith(outlines, WATER), p.cellsWith(outlines, ANY_PART)];
const shipCells = p.either(p.except(p.shaded, water), givenShips);
const ships = p.regionsOf(shipCells);

export const retroships = p.defineGenre({
  id: "retroships",
  text,
  urlOnlyFlags: "t",
  layout: [
    bank,
    beforeBank({ ...outlines, url: p.runs(outlines.url) }),
    p.marks(p.shading, water, givenShips),
    bankEnd,
  ],
  gestures: aboveBank(p.shades({ barred: p.either(water, givenShips) })),
  aids: [p.showsUsedPieces(ships)],
  rules: { ...fleetRules(outlines, shipCells, ships), xClueShaded: p.noneOf(p.shaded, water) },
});
