// A strand is a line as one follows it, where two may pass through one cell without joining.
import * as p from "../../vocabulary.js";

/** The cells in which the line from above turns to the left, and those where to the right. */
export type Bends = readonly [left: p.Mask, right: p.Mask];

/** Each cell has two nodes: first those that its line from above joins, and then a second for each. */
interface Strands {
  /** For each node, the first of its strand. */
  readonly roots: p.Column;
  /** The nodes at which some links to the right, or downwards, leave their cells. */
  readonly starts: Readonly<Record<"right" | "down", (cells: p.Column) => p.Column>>;
}

/** In a cell of `parted` there are two strands, which cross unless they bend. */
function strandsOf(links: p.Links, parted: p.Mask, bends?: Bends): Strands {
  const { grid } = links;
  const [toLeft, toRight] = bends ?? [grid.emptyMask(), grid.emptyMask()];
  const secondOn = (apart: p.Mask) => (cells: p.Column) => cells.plus(apart.at(cells.on(grid)).and(grid.area));
  const [left, right] = [toLeft, toRight].map((joined) => secondOn(parted.without(joined)));
  const down = secondOn(parted.and(toLeft.or(toRight)));
  const nodeCount = p.Column.indices(grid.area).and(0).plus(1).total("sum", grid.area);
  const [level, upright] = [links.right.list(), links.down.list()];
  const roots = p.Column.indices(nodeCount)
    .joined(right(level), left(level.plus(1)))
    .joined(down(upright), upright.plus(grid.width));
  return { roots, starts: { right, down } };
}

/** The crossings whose two lines are one strand. On an unfinished board, a turn on `crossings` may yet become one. */
export function selfCrossings(crossings: p.Fact<p.Mask>): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const steps = scene.get(p.steps);
    let parted = steps.withExits(p.Exits.fork);
    if (!steps.isExact) parted = parted.or(steps.possible.withExits(p.Exits.four).and(scene.get(crossings)));
    const { roots, starts } = strandsOf(steps.sure, parted);
    const cells = steps.withExits(p.Exits.four).list();
    return scene.grid.maskOf(cells, roots.at(cells).equals(roots.at(starts.right(cells))));
  });
}

/** All lines are one strand. It marks those cut off from the longest. */
export function oneStrand(parted: p.Fact<p.Mask>, bends: p.Fact<Bends>): p.Rule {
  const strays = p.formula((scene): p.Places => {
    const { grid } = scene;
    const steps = scene.get(p.steps);
    const { roots, starts } = strandsOf(steps.possible, scene.get(parted), scene.get(bends));
    const halves = (["right", "down"] as const).map((way) => {
      const cells = steps[way].list();
      return { cells, owners: roots.at(starts[way](cells)), direction: p.Direction[way] };
    });
    const [level, upright] = halves.map(({ owners }) => owners.and(0).plus(1).grouped("sum", owners, roots.length, 0));
    const [lengths, nodes] = [level.plus(upright), p.Column.indices(roots.length)];
    const longest = lengths.equals(lengths.total("max", 0)).choose(nodes, -1).total("max", 0);
    return {
      cells: () => nodes.below(grid.area).choose(nodes, nodes.minus(grid.area)).on(grid),
      length: roots.length,
      applies: lengths.above(0).and(nodes.differs(longest)),
      paint(brush) {
        for (const { cells, owners, direction } of halves) {
          const own = brush.ownedBy(owners);
          own.link(cells, direction);
          for (const some of [cells, cells.step(direction)]) own.points(some);
        }
      },
    };
  });
  return p.every(strays, ({ applies }) => p.exact(applies!), 0);
}
