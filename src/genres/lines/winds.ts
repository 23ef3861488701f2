// Nagareru-Loop's wind. A fan, which is an arrow on a black cell, blows as far as the next black cell.
import * as p from "../../vocabulary.js";
import { brokenBy, strides, type Signs, type Way } from "./one-way.js";
import { white } from "./tours.js";

const pointing = (direction: number): p.Fact<p.Mask> => p.cellsWith(p.arrows, direction);

/** For each `Direction`, the cells in which the wind blows that way. */
const winds = /* @__PURE__ */ (() => {
  const [columns, rows] = [p.columnsOf(white), p.rowsOf(white)];
  return p.DIRECTIONS.map((direction) => {
    const fromBehind = direction & 1 ? 1 : -1;
    const isLevel = direction > p.Direction.down;
    const beforeFans = p.formula((scene) =>
      scene
        .get(p.holeCells)
        .and(scene.get(pointing(direction)))
        .beside(isLevel ? fromBehind : 0, isLevel ? 0 : fromBehind),
    );
    return p.meeting(isLevel ? rows : columns, beforeFans);
  });
})();

/** The arrows in a wind that blows another way. */
export const arrowsOffWind = (): p.Fact<p.Mask> =>
  p.both(
    p.filled(p.arrows),
    p.DIRECTIONS.map((direction) => p.except(winds[direction - 1], pointing(direction))).reduce((a, b) =>
      p.either(a, b),
    ),
  );

/** The cells in which a line goes straight across a wind. */
export const crossedWinds = /* @__PURE__ */ p.formula((scene) => {
  const [up, down, left, right] = winds.map((wind) => scene.get(wind));
  const steps = scene.get(p.steps).sure;
  const straight = steps.withExits(p.Exits.straight);
  return straight.and(up.or(down).and(steps.right).or(left.or(right).and(steps.down)));
});

/** The steps that run with a wind or against it. */
export const windSigns = /* @__PURE__ */ p.formula((scene): Signs[] => {
  const { departure, arrival, track, ahead } = scene.get(strides);
  const upperLeft = departure.min(arrival).on(scene.grid);
  const [up, down, left, right] = winds.map((wind) => p.Links.within(scene.get(wind)));
  const isLevel = ahead.above(p.Direction.down);
  const backwards = isLevel.choose(left.right.at(upperLeft), up.down.at(upperLeft));
  const forwards = isLevel.choose(right.right.at(upperLeft), down.down.at(upperLeft));
  const goesForwards = arrival.above(departure);
  return [{ track, forth: goesForwards.choose(backwards, forwards), back: goesForwards.choose(forwards, backwards) }];
});

export const stepsAgainstWind = (way: Way): p.Fact<p.Links> =>
  p.formula((scene) => {
    const { departure, arrival, ahead } = scene.get(strides);
    const [upperLeft, isLevel] = [departure.min(arrival).on(scene.grid), ahead.above(p.Direction.down)];
    const isBroken = brokenBy(scene.get(way), scene.get(windSigns)[0]);
    const [right, down] = [isBroken.and(isLevel), isBroken.without(isLevel)];
    return new p.Links(scene.grid.maskOf(upperLeft, right), scene.grid.maskOf(upperLeft, down));
  });
