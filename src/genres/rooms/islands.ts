// What the genres share whose rooms each hold one block of shaded cells, apart from those of the others.
import * as p from "../../vocabulary.js";

export const islands = p.regionsOf(p.shaded, p.unwalled);

export const atMostOneIsland = p.every(p.rooms, p.parts(islands), p.atMost(1));

const roomsWithoutZero = p.where(p.rooms, p.count(p.cellsWith(p.numbers, 0)), 0);

export const someIslandUnlessZero = p.every(roomsWithoutZero, p.count(p.shaded), p.atLeast(1));
