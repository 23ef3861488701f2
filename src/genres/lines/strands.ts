// The connected lines of a board where they may cross. Unlike a track, a strand goes straight on past a fork.
import * as p from "../../vocabulary.js";

const { up: UP, down: DOWN, left: LEFT, right: RIGHT } = p.Direction;

/** There is a row for each link that a board can have, and the first link of a strand stands for it. */
export interface Strands extends p.Places {
  /** The strand that leaves each of some cells in a `Direction`, or -1. */
  toward(cells: p.Column, direction: number): p.Column;
}

/** The `links` run straight on except at `stops`, and all meet at `joints`. Only strands with some of `drawn` count. */
function joined(links: p.Links, drawn: p.Links, joints: p.Mask, stops: p.Mask): Strands {
  const { grid } = links;
  const { area, width } = grid;
  const leading = links.leading();
  const [up, down, left, right] = leading;
  const linkToward = (cells: p.Column, direction: number): p.Column => {
    if (direction === UP) return cells.plus(area).minus(width);
    return direction === DOWN ? cells.plus(area) : direction === LEFT ? cells.minus(1) : cells;
  };
  const [level, upright, turns] = [left.and(right), up.and(down), joints].map((some) => some.without(stops).list());
  const eitherLink = (one: number, other: number): p.Column =>
    leading[one - 1].at(turns).choose(linkToward(turns, one), linkToward(turns, other));

  const length = p.Column.indices(area).and(0).plus(2).total("sum", 0);
  const rows = p.Column.indices(length);
  const firsts = rows
    .joined(linkToward(level, LEFT), linkToward(level, RIGHT))
    .joined(linkToward(upright, UP), linkToward(upright, DOWN))
    .joined(eitherLink(LEFT, RIGHT), eitherLink(UP, DOWN));

  const halves = [RIGHT, DOWN].map((direction) => {
    const cells = (direction === RIGHT ? drawn.right : drawn.down).list();
    return { direction, cells, owners: firsts.at(linkToward(cells, direction)) };
  });
  const [hasLevel, hasUpright] = halves.map(({ owners }) => owners.above(-1).grouped("min", owners, length, 0));
  return {
    length,
    applies: hasLevel.or(hasUpright),
    cells: () => rows.below(area).choose(rows, rows.minus(area)).on(grid),
    toward: (cells, direction) => leading[direction - 1].at(cells).choose(firsts.at(linkToward(cells, direction)), -1),
    paint(brush) {
      for (const { direction, cells, owners } of halves) {
        const own = brush.ownedBy(owners);
        own.link(cells, direction);
        for (const ends of [cells, cells.step(direction)]) own.points(ends);
      }
    },
  };
}

/** The strands as far as they are final, cut at `stops`. A turn on one of `crossings` may yet become a crossing. */
export function strands(
  linksFact: p.Fact<p.Links>,
  crossings: p.Fact<p.Mask>,
  stops?: p.Fact<p.Mask>,
): p.Fact<Strands> {
  return p.formula((scene) => {
    const links = scene.get(linksFact);
    const turns = links.withExits(p.Exits.turn);
    const final = links.isExact
      ? turns
      : turns.without(links.possible.withExits(p.Exits.four).and(scene.get(crossings)));
    return joined(links.sure, links.sure, final, stops ? scene.get(stops) : links.grid.emptyMask());
  });
}

/** The strands, each with all that it may yet come to join. */
export function widestStrands(linksFact: p.Fact<p.Links>): p.Fact<Strands> {
  return p.formula((scene) => {
    const links = scene.get(linksFact);
    const { turn, three, four } = p.Exits;
    const joints = links.isExact
      ? links.withExits(turn)
      : links.possible.withExits(turn | three | four).without(links.withExits(three | four));
    return joined(links.possible, links.sure, joints, links.grid.emptyMask());
  });
}

/** For each strand, the least and the greatest number on some cells, and how many of its links end at those. */
export function numbersOn(
  scene: p.Scene,
  all: Strands,
  among: p.Fact<p.Mask>,
): Record<"least" | "greatest" | "linkEnds", p.Column> {
  const cells = scene.get(among).list();
  const numbers = scene.plane(p.numbers).atCells(cells);
  const bySide = (fold: "min" | "max" | "sum", values: p.Column, initial: number): p.Column[] =>
    p.DIRECTIONS.map((direction) => values.grouped(fold, all.toward(cells, direction), all.length, initial));
  return {
    least: bySide("min", numbers, 2 ** 30).reduce((a, b) => a.min(b)),
    greatest: bySide("max", numbers, 0).reduce((a, b) => a.max(b)),
    linkEnds: p.Column.sum(bySide("sum", numbers.and(0).plus(1), 0)),
  };
}
