import * as p from "../../vocabulary.js";
import { axes } from "./arms.js";
import { fillsBoardIfFlagged } from "./loops.js";
import { text } from "./midloop.text.js";

const [WHITE, BLACK] = [1, 2];
const dot = (tone: "paper" | "ink"): p.Glyph[] => [{ shape: "circle", tone, size: 0.36 }];
const dots = p.dots({ glyphs: { [WHITE]: dot("paper"), [BLACK]: dot("ink") } });

function inTheMiddle(colour: number): p.Rule {
  const dottedSteps = p.both(p.linksWith(dots.edges, colour), p.steps);
  const rules = axes().flatMap(({ back, forth }, isUpright) => {
    const beforeDots = p.formula((scene) => scene.get(dottedSteps)[isUpright ? "down" : "right"]);
    return [p.every(p.cellsWith(dots.cells, colour), back, forth), p.every(beforeDots, back, p.sum(forth, -1))];
  });
  return p.allOf(...rules);
}

const onTheLoop = (colour: number): p.Rule =>
  p.allOf(
    p.coveredBy(p.cellsWith(dots.cells, colour), p.visited),
    p.noLinks(p.except(p.linksWith(dots.edges, colour), p.steps)),
  );

const byWhiteDots = p.either(p.cellsWith(dots.cells, WHITE), p.endsOf(p.linksWith(dots.edges, WHITE)));

export const midloop = p.defineGenre({
  id: "midloop",
  text,
  layout: [p.flag("f"), dots, p.lines],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...p.noForks(p.steps),
    lnOnCenter: inTheMiddle(BLACK),
    lnOnDot: onTheLoop(BLACK),
    lnDeadEnd: p.noDeadEnd(p.steps),
    ceNoLine: fillsBoardIfFlagged(),
    lnPlLoop: p.oneLoop(p.steps),
    // Both formats can hold these two kinds of dot, and pzprjs ignores them.
    xWhiteDot: p.whenAny(byWhiteDots, p.allOf(inTheMiddle(WHITE), onTheLoop(WHITE))),
    xDotOnCorner: p.noneOf(p.filled(dots.corners)),
  },
});
