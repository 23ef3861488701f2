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
    bkUCGe2: p.atMostOneIn(rooms, balloons),
    bkSCGe2: p.atMostOneIn(rooms, balls),
    cuNotTop: p.noneOf(loose(balloons, -1)),
    csNotBottom: p.noneOf(loose(balls, 1)),
    bkNoUC: p.eachHolds(rooms, balloons),
    bkNoSC: p.eachHolds(rooms, balls),
    xCircleOnBlock: p.noneOf(p.either(balloons, balls), p.filled(blocks)),
  },
});
