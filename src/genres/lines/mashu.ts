import * as p from "../../vocabulary.js";
import { fillsBoardIfFlagged } from "./loops.js";
import { text } from "./mashu.text.js";

const pearls = p.pearls({ unknown: true });
const [white, black] = [p.cellsWith(pearls, 1), p.cellsWith(pearls, 2)];

const { straight, turn } = p.Exits;
const besideTurn = p.withNeighbours(p.withExits(p.steps, turn), 1, 4, p.steps);
const betweenStraights = p.withNeighbours(p.withExits(p.steps, straight), 2, 4, p.steps);

export const mashu = p.defineGenre({
  id: "mashu",
  aliases: ["masyu", "pearl"],
  text,
  layout: [p.flag("f"), pearls, p.lines],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...p.noForks(p.steps),
    mashuWCurve: p.noExits(p.steps, turn, white),
    mashuBStrig: p.noExits(p.steps, straight, black),
    mashuBCvNbr: p.noExits(p.steps, straight | turn, p.both(black, besideTurn)),
    mashuWStNbr: p.noExits(p.steps, straight | turn, p.both(white, betweenStraights)),
    mashuOnLine: p.coveredBy(p.filled(pearls), p.visited),
    lnDeadEnd: p.noDeadEnd(p.steps),
    ceNoLine: fillsBoardIfFlagged(),
    lnPlLoop: p.oneLoop(p.steps),
  },
});
