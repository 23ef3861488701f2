// Remembered Length's numbers, each of which speaks of the visit after its room.
import * as p from "../../vocabulary.js";
import { passed } from "./loops.js";
import { stepsOf, stepsSoFar, visitsBetween } from "./visits.js";

const holes = /* @__PURE__ */ p.urlPacked(p.holes);
const numbers = /* @__PURE__ */ p.urlRoomNumbers(p.holes);

/** Black cells and the numbers of rooms: in a file as one grid, and in a URL with a slash between them. */
export const blocksAndNumbers = /* @__PURE__ */ ((): p.Layer => ({
  file: p.choice(p.table(p.holes, ". #"), p.clueToken(p.roomNumbers)),
  url: {
    planes: numbers.planes,
    read(input) {
      if (input.peek() !== "/") holes.read(input);
      if (input.peek() === "/") input.take();
      numbers.read(input);
    },
    write: (scene) => `${scene.plane(p.holes).isBlank ? "" : holes.write(scene)}/${numbers.write(scene)}`,
  },
}))();

export const rooms = /* @__PURE__ */ p.roomsAround(p.holes);
const tracks = /* @__PURE__ */ p.tracks(stepsSoFar);

/**
 * Each line can be walked in a direction in which every finished visit is as long as the number of the room before it.
 * It marks the visits that are wrong in the better direction.
 */
export function lengthsAsRemembered(walls: p.Fact<p.Links>): p.Rule {
  const visitsFact = visitsBetween(walls, stepsSoFar);
  const remembered: p.Measure = (places, scene) => {
    const [visits, lines, black] = [scene.get(visitsFact), scene.get(tracks), scene.plane(p.holes).filled()];
    const { departure, arrival, track } = stepsOf(lines);
    const sizes = p.size(places, scene).least;
    const isFinished = visits.counts(scene.get(passed).sure).equals(sizes);
    const order = p.Column.indices(arrival.length);
    const isEntry = visits.idsAt(departure).differs(visits.idsAt(arrival));

    const walk = (from: p.Column, to: p.Column, turn: p.Column): Record<"visit" | "number" | "isWrong", p.Column> => {
      const visit = visits.idsAt(to);
      const number = p.ofRegion(rooms, p.clue)({ ...places, cells: () => from }, scene).least;
      // pzprjs walks no further than a black cell.
      const lastTurn = turn.grouped("min", track.or(black.at(to).equals(0)), lines.length, 2 ** 30);
      const counts = isEntry.and(isFinished.at(visit)).without(turn.above(lastTurn.at(track)));
      return { visit, number, isWrong: counts.and(number.differs(p.Clue.none)).and(number.differs(sizes.at(visit))) };
    };
    const [forth, back] = [walk(departure, arrival, order), walk(arrival, departure, order.times(-1))];
    const balance = back.isWrong.minus(forth.isWrong).grouped("sum", track, lines.length, 0);
    const goesBack = balance.above(0).at(track);
    const [visit, number, isWrong] = (["visit", "number", "isWrong"] as const).map((field) =>
      goesBack.choose(back[field], forth[field]),
    );
    const owed = sizes.put(visit.or(isWrong.equals(0)), number);
    return p.exact(owed);
  };
  return p.every(visitsFact, p.size, remembered);
}
