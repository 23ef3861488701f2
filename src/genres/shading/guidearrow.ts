import * as p from "../../vocabulary.js";
import { text } from "./guidearrow.text.js";
import { star } from "./star.js";

/** 1 to 4 are a `Direction`. */
const UNKNOWN = 5;
const arrows = p.arrowsOrUnknown(p.arrowsAnd({ shape: "text", text: "?" }));

const goal = p.lastOf(p.filled(star), "first");
const clues = p.either(goal, p.filled(arrows));
const paths = p.regionsOf(p.unshaded);

/** Added to the `Direction` of a cell's way back to the star. */
const LEADS_TO_LOOP = 8;

/**
 * An arrow that has just one way to the star points along it. A way that is open on an unfinished board is
 * final, as a second would close a loop. Cells on a loop, or between one and the star, are left to that rule.
 */
const pointsToStar = p.certain((scene, report) => {
  const [given, stars] = [scene.plane(arrows), scene.plane(star).filled()];
  const exits = p.Links.within(p.unshaded(scene).or(stars)).exitsAt(scene.grid.all.list());
  const offsets = [0, -scene.cols, scene.cols, -1, 1];
  const ways = new Array<number>(given.length).fill(0);
  const reached = [stars.toArray().pop() ?? 0];
  for (let i = 0; i < reached.length; i++) {
    const cell = reached[i];
    for (let way = 1, rest = exits.read(cell) & ~((1 << ways[cell]) >> 1); rest > 0; way++, rest >>= 1) {
      if (!(rest & 1)) continue;
      const next = cell + offsets[way];
      if (ways[next]) ways[cell] |= LEADS_TO_LOOP;
      else {
        ways[next] = p.opposite(way);
        reached.push(next);
      }
    }
  }
  for (let i = reached.length - 1; i > 0; i--) {
    const cell = reached[i];
    const arrow = given.at(cell);
    if (ways[cell] & LEADS_TO_LOOP) ways[cell + offsets[ways[cell] - LEADS_TO_LOOP]] |= LEADS_TO_LOOP;
    else if (arrow && arrow !== UNKNOWN && arrow !== ways[cell] && report.cell(cell)) return;
  }
});

export const guidearrow = p.defineGenre({
  id: "guidearrow",
  text,
  layout: [star, arrows, p.shadingAround(clues), p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    csAdjacent: p.noneAdjacent(p.shaded),
    csOnArrow: p.noneOf(p.shaded, clues),
    cuDivideRB: p.connected(paths),
    ceDirection: pointsToStar,
    cuLoop: p.noCycle(paths),
    xStarTwice: p.coveredBy(p.filled(star), goal),
  },
});
