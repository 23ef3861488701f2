import * as p from "../../vocabulary.js";
import { balloons, balls, circles, loose } from "./balloons.js";
import { text } from "./dosufuwa.text.js";
import { blocks, roomsAndBlocks } from "./hashed-blocks.js";

const rooms = p.roomsAround(blocks);

export const dosufuwa = p.defineGenre({
  id: "dosufuwa",
  text,
  layout: [...roomsAndBlocks, circles],
  rules: {
    bkUCGe2: p.every(rooms, p.count(balloons), p.atMost(1)),
    bkSCGe2: p.every(rooms, p.count(balls), p.atMost(1)),
    cuNotTop: p.noneOf(loose(balloons, -1)),
    csNotBottom: p.noneOf(loose(balls, 1)),
    bkNoUC: p.every(rooms, p.count(balloons), p.atLeast(1)),
    bkNoSC: p.every(rooms, p.count(balls), p.atLeast(1)),
    xCircleOnBlock: p.noneOf(p.either(balloons, balls), p.filled(blocks)),
  },
});
