import * as p from "../../vocabulary.js";
import { framedWalls, givenWalls } from "./framed-walls.js";
import { longestSides } from "./longest-sides.js";
import { text } from "./longest.text.js";
import { idsStayJoined } from "./numbered-areas.js";

const given = p.drawnAlong(givenWalls);
const walls = p.either(given, p.drawnWalls);
const joins = p.both(p.unparted(), p.unwalled);
const areas = p.regionsOf(p.allCells, joins);
const { longest: longestWalls, unsettled } = longestSides(areas, walls);

export const longest = p.defineGenre({
  id: "longest",
  text,
  layout: [framedWalls()],
  rules: {
    bdNotGiven: p.noLinks(p.except(longestWalls, given)),
    bdGivenUnused: p.noLinks(p.except(given, p.either(longestWalls, unsettled))),
    bkNotClosed: p.noLinks(p.except(p.alongFrame, walls)),
    bdDeadEnd: p.noDeadEnd(walls, p.innerCorners),
    xWallInside: p.noWallInside(areas, joins),
    xRegionParted: idsStayJoined(areas),
  },
});
