// A board of ice with numbers, which the line from the way in must pass in their order.
import * as p from "../../vocabulary.js";
import { BACK, FORTH, arrows, ice, linesThroughDoors, withDoors } from "./ice.js";
import { namedLine } from "./named-line.js";
import { cellOf, noTripThat, oneWayThrough, path, reachesWayOut, trip, wayIn, type Trip } from "./trip.js";

/** The formats have no arrows but the ways in and out. */
const noInnerArrows: p.FileSection = {
  planes: [],
  role: "clue",
  read() {},
  write(scene) {
    const edge = p.listInnerEdges(scene).find((inner) => scene.plane(arrows).at(inner));
    if (edge !== undefined)
      throw p.errorAt("cannot-write", scene, "edges", edge, "a file of this genre has no arrows inside");
    return "";
  },
};

export function numberedIce(kind: "allwhite" | "skipwhite"): p.Layer[] {
  const number = p.choice(p.decimal(p.numbers), p.table(p.numbers, "?", p.Clue.unknown));
  const icy = p.table(ice, "i", 1);
  const grid = p.tokens(p.choice(".", icy, number, [icy, number], [icy, "."]));
  const url = p.inTurn(p.urlPacked(ice), p.numbers.url);
  // By this line pzprjs tells the two genres apart.
  const kindLine = namedLine({ [kind]: "" }).file;
  return [withDoors([kindLine, grid, noInnerArrows], url), linesThroughDoors];
}

/** It ends early at a number that is not the next. A question mark always is. */
const countingTrip = /* @__PURE__ */ p.fact((scene): (Trip & { isOutOfOrder: boolean }) | undefined => {
  const whole = trip(scene);
  if (!whole) return undefined;
  const { points, hasLine, isLeaving, followsArrow, isFinal } = whole;
  const numbers = scene.plane(p.numbers);
  let [number, passed, hasNumber] = [-1, 0, false];
  for (let i = 0; i < points.length; i++) {
    number = numbers.at(cellOf(scene, points[i]));
    if (number === p.Clue.none) continue;
    hasNumber ||= number >= 0;
    if (number === ++passed || number === p.Clue.unknown) continue;
    // pzprjs goes by the last edge passed, so it takes a wrong number right at the way in for leaving the board.
    const isEntered = i > 0 || wayIn(scene).and(path(scene)).ends().has(points[0]);
    return {
      ...{ points: points.slice(0, i + 1), hasLine: isEntered, isLeaving: i === 0 },
      ...{ followsArrow: false, isFinal: true, isOutOfOrder: true },
    };
  }
  // A line that stops on a number has not passed it, and one that goes round passes it again.
  const isOutOfOrder = hasLine ? !isLeaving && hasNumber : number >= 0;
  return { points, hasLine, isLeaving, followsArrow, isFinal, isOutOfOrder };
});

/** The line leads from the way in to the way out, and counts up from 1 as it goes. */
export const countsToWayOut = (): Record<string, p.Rule> => ({
  ...reachesWayOut(countingTrip),
  lrOrder: noTripThat(countingTrip, ({ isOutOfOrder }) => isOutOfOrder),
});

/** The two ways through the frame are the only arrows. */
export const onlyDoors = (): p.Rule => p.allOf(oneWayThrough(), p.noLinks(p.linksWith(arrows, BACK, FORTH)));
