// What the genres share whose loop runs through rooms.
import * as p from "../../vocabulary.js";

/** Walls edge by edge or, in older files, as a grid of rooms. */
export const roomWalls = /* @__PURE__ */ p.wallsSince(2);

/** The steps that cross a wall, even one that dangles inside a room. */
export const wallSteps = /* @__PURE__ */ p.both(p.steps, p.walled);

/** The steps that lead from one room to another. */
export const stepsBetween = (rooms: p.Fact<p.Regions>): p.Fact<p.Links> =>
  p.except(wallSteps, p.insideOne(rooms, p.walled));

export const enteredOnceAtMost = (): p.Rule => p.every(p.rooms, p.linkEnds(wallSteps), p.atMost(2));

/** The loop visits one of some cells in every room. */
export const everyRoomHas = (visited: p.Fact<p.Mask>): p.Rule => p.eachHolds(p.rooms, visited);

/** The walls that part two rooms, and do not dangle inside one. */
export const wallsBetween = (rooms: p.Fact<p.Regions>): p.Fact<p.Links> =>
  p.except(p.walled, p.insideOne(rooms, p.walled));

/** pzprjs takes a step across a wall that dangles inside a room for leaving it. This rule is for the boards that have one. */
export const whenWallsDangle = (rooms: p.Fact<p.Regions>, rule: p.Rule): p.Rule =>
  p.whenAny(p.endsOf(p.insideOne(rooms, p.walled)), rule);
