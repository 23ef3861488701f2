// What the genres share whose rooms each hold one block of shaded cells, apart from those of the others.
import * as p from "../../vocabulary.js";

export const islands = p.regionsOf(p.shaded, p.unwalled);

export const atMostOneIsland = p.every(p.rooms, p.parts(islands), p.atMost(1));

const roomsWithoutZero = p.where(p.rooms, p.firstOf(p.clue, p.size), p.atLeast(1));

export const someIslandUnlessZero = p.eachHolds(roomsWithoutZero, p.shaded);

/** A room with no island at all is left to another rule. */
export const twoIslandsIfAny = /* @__PURE__ */ (() => p.every(p.rooms, p.from(1, p.parts(islands)), 2))();
