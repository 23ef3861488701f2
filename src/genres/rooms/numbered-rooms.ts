// What the genres share whose rooms each have at most one number.
import * as p from "../../vocabulary.js";

/** Walls, which older files give as a grid of rooms, and the rooms' numbers. */
export const numberedRooms = [p.wallsSince(1), p.roomNumbers];

export const numbersCountShading = p.every(p.rooms, p.count(p.shaded), p.clue);
