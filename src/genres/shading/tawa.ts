import * as p from "../../vocabulary.js";
import { text } from "./tawa.text.js";

const code = p.choice(p.table(p.numbers, ".", p.Clue.unknown), p.digits(p.numbers, 1, 10));
const layout = p.offsetRows(p.numbers, code, { skip: "a", limit: "a URL has no place for a number above 9" });

const bricks = p.both(p.shaded, p.bricks);
const beside = (dx: -1 | 1, dy: -1 | 0 | 1): p.Fact<p.Mask> => p.besideBrick(p.shaded, dx, dy);
const around = p.howMany(beside(-1, -1), beside(1, -1), beside(-1, 0), beside(1, 0), beside(-1, 1), beside(1, 1));
const betweenTwo = p.both(beside(-1, 0), p.both(bricks, beside(1, 0)));
const bottomRow = p.formula((scene) => scene.grid.all.beside(0, 1).not());

export const tawa = p.defineGenre({
  id: "tawa",
  text,
  layout,
  rules: {
    brNoShade: p.someOf(bricks),
    csConsecGt3: p.whenAny(betweenTwo, p.every(p.rowsOf(bricks), p.size, p.atMost(2))),
    csNotOnShade: p.coveredBy(p.except(bricks, bottomRow), p.either(beside(-1, 1), beside(1, 1))),
    nmShadeNe: p.everyClue(around),
    xClueShaded: p.noneOf(p.shaded, p.clues),
    xOffBoard: p.coveredBy(p.either(p.shaded, p.clues), p.bricks),
  },
});
