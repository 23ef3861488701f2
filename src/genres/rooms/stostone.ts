import * as p from "../../vocabulary.js";
import { dropsOf } from "./falling.js";
import { atMostOneIsland, islands as stones, someIslandUnlessZero } from "./islands.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";
import { text } from "./stostone.text.js";

const drops = dropsOf(stones);

// The middle one of an odd number of rows lies in both halves, so such a board has no answer.
const noStoneInUpperHalf: p.Rule = (scene, report) => {
  const [regions, dropOf] = [scene.get(stones), scene.get(drops)];
  for (let stone = 1; stone <= regions.count; stone++) {
    const top = Math.floor(regions.first(stone) / scene.cols) + dropOf[stone];
    if (2 * top < scene.rows && report.region(regions, stone)) return;
  }
};

const lowerHalfFilled: p.Rule = (scene, report) => {
  const { cols, rows } = scene;
  const [regions, dropOf, filled] = [scene.get(stones), scene.get(drops), scene.grid.emptyMask()];
  for (const cell of regions.members.toArray()) filled.add(cell + dropOf[regions.at(cell)] * cols);
  const empty = filled.not();
  for (let cell = empty.next((rows >> 1) * cols); cell >= 0; cell = empty.next(cell + 1)) if (report.cell(cell)) return;
};

const twiceShaded = p.uncounted(p.sum(p.count(p.shaded), p.count(p.shaded)));

/** Long before the fall is known, a column can have too many or too few shaded cells. */
const afterFall = (rule: p.Rule, relation: typeof p.atMost): p.Rule =>
  p.allOf(
    p.onceDecided(p.shaded, rule),
    p.onlyIf(({ unfinished }) => unfinished, p.every(p.columnsOf(p.allCells), twiceShaded, relation(p.boardHeight))),
  );

export const stostone = p.defineGenre({
  id: "stostone",
  text,
  layout: [...numberedRooms, p.shading],
  rules: {
    cbShade: p.noPairAcrossWall(p.shaded),
    bkShadeDivide: atMostOneIsland,
    csUpper: afterFall(noStoneInUpperHalf, p.atMost),
    bkShadeNe: numbersCountShading,
    cuLower: afterFall(lowerHalfFilled, p.atLeast),
    bkNoShade: someIslandUnlessZero,
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
