import * as p from "../../vocabulary.js";
import { linesCount } from "./counts.js";
import { text } from "./snake.text.js";

const circles = p.pearls();
const counts = p.outsideNumbers({ sides: 2, ticked: true });

/** A cell's token is its circle, plus four times its `Mark`. */
const token = p.choice(
  ...["0 1 2", "4 5 6", "8 9 10"].map((texts, mark) => [p.table(circles, texts), p.implied(p.shading, mark)]),
  ".",
);
const grid = { ...p.framed(counts, { ...p.shading, file: token }), url: p.inTurn(circles.url, counts.url) };

/** What is shaded so far. The rules that read it find only what more shading cannot mend. */
const body = p.soFar(p.shaded);
const pieces = p.regionsOf(body);
const middles = p.both(body, p.withNeighbours(body, 2));

/** Two cells that meet only at a corner, the lower one to the left or right, are ends of different pieces. */
function onlyEndsMeet(side: number): p.Rule {
  const dx = side === p.Direction.left ? -1 : 1;
  const uppers = p.formula((scene) => {
    const [cells, gaps] = [scene.get(body), scene.get(p.unshaded)];
    return cells.and(cells.beside(dx, 1)).and(gaps.beside(dx, 0)).and(gaps.beside(0, 1));
  });
  const cannotJoin: p.Measure = (places, scene) => {
    const [upper, regions, inner] = [places.cells(), scene.get(pieces), scene.get(middles)];
    const lower = upper.step(p.Direction.down).step(side);
    const truths = regions.idsAt(upper).equals(regions.idsAt(lower)).or(inner.at(upper)).or(inner.at(lower));
    return { ...p.exact(truths), paint: (brush) => brush.points(lower) };
  };
  return p.whenAny(uppers, p.every(uppers, cannotJoin, 0));
}

export const snake = p.defineGenre({
  id: "snake",
  text,
  layout: [grid],
  gestures: p.firstGesture(counts.gestures!, p.shades({ bare: p.filled(circles) })),
  rules: {
    brNoShade: p.someOf(p.shaded),
    cs2x2: p.no2x2(p.shaded),
    shBranch: p.every(p.shaded, p.neighbours(p.shaded), p.atMost(2)),
    circleUnshade: p.coveredBy(p.filled(circles), p.shaded),
    shEndpoint: p.every(p.cellsWith(circles, 2), p.neighbours(p.shaded), 1),
    shMidpoint: p.every(p.cellsWith(circles, 1), p.neighbours(p.shaded), 2),
    shDiag: p.allOf(onlyEndsMeet(p.Direction.left), onlyEndsMeet(p.Direction.right)),
    exShadeNe: linesCount(counts, p.shaded),
    csDivide: p.connected(p.shaded),
    shLoop: p.every(pieces, p.uncounted(p.count(p.not(middles))), p.atLeast(1)),
  },
});
