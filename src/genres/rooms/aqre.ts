import * as p from "../../vocabulary.js";
import { text } from "./aqre.text.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";

const noRunOfFour = (cells: p.Fact<p.Mask>): p.Rule =>
  p.allOf(...[p.rowsOf(cells), p.columnsOf(cells)].map((runs) => p.every(runs, p.size, p.atMost(3))));

export const aqre = p.defineGenre({
  id: "aqre",
  text,
  layout: [p.flag("b"), ...numberedRooms, p.shading, p.pencilLines],
  rules: {
    cbShade: p.whenFlag("b", p.noPairAcrossWall(p.shaded)),
    csDivide: p.connected(p.shaded),
    bkShadeNe: numbersCountShading,
    cs3: noRunOfFour(p.shaded),
    cbUnshade: p.whenFlag("b", p.noPairAcrossWall(p.unshaded)),
    cu3: noRunOfFour(p.unshaded),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
