import * as p from "../../vocabulary.js";
import { text } from "./nurimaze.text.js";

const plane = p.cellPlane("symbols", "symbols", "clue", 4, " SG○△");
const [START, GOAL, CIRCLE, TRIANGLE] = [1, 2, 3, 4];

const symbols = p.layer(plane, {
  file: p.table(plane, ". s g o t"),
  url: p.runs(p.alphabet(plane, "1234", START), { skip: "5" }),
  fillDefaults(scene) {
    const values = scene.plane(plane);
    for (const symbol of [START, GOAL]) {
      const cell = symbol === START ? 0 : values.length - 1;
      if (values.at(cell) === 0 && values.between(symbol, symbol).next(0) < 0) values.set(cell, symbol);
    }
  },
});

// As in pzprjs, the last S and G count, and without one it is the first or the last cell.
const start = p.lastOf(p.cellsWith(symbols, START), "first");
const goal = p.lastOf(p.cellsWith(symbols, GOAL), "last");
const symbolCells = p.either(p.either(start, goal), p.cellsWith(symbols, CIRCLE, TRIANGLE));

const corridors = p.regionsOf(p.unshaded);
const route = p.routeBetween(corridors, start, goal);
const terminals = p.cellsWith(symbols, START, GOAL);

export const nurimaze = p.defineGenre({
  id: "nurimaze",
  text,
  layout: [p.roomGrid, symbols, p.shadingAround(symbolCells), p.pencilLines],
  gestures: p.shadesRooms(p.rooms, { barred: symbolCells }),
  rules: {
    bkMixed: p.shadedWhole(p.rooms),
    objShaded: p.noneOf(p.shaded, symbolCells),
    cuDivide: p.connected(corridors),
    cs2x2: p.no2x2(p.shaded),
    cu2x2: p.no2x2(p.unshaded),
    cuLoop: p.noCycle(corridors),
    routeIgnoreCP: p.coveredBy(p.both(p.unshaded, p.cellsWith(symbols, CIRCLE)), route),
    routePassDeadEnd: p.noneOf(route, p.cellsWith(symbols, TRIANGLE)),
    xStartGoalTwice: p.distinct(terminals, p.value(symbols)),
  },
});
