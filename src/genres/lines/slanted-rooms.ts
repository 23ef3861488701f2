// Rooms whose walls may also run from corner to corner through a cell.
import * as p from "../../vocabulary.js";

const [FALLING, RISING] = [1, 2];
const slant = (turn: number, char: string): p.Glyph[] => [{ shape: "stroke", turn, size: Math.SQRT2, char }];

/** 1 is a diagonal wall from the top left, and 2 one from the bottom left. */
export const slants = /* @__PURE__ */ p.plane({
  name: "slants",
  max: 2,
  look: { glyphs: { [FALLING]: slant(1, "╲"), [RISING]: slant(7, "╱") } },
});

/** The cells with some links on both sides of their diagonal. */
export function acrossSlants(links: p.Fact<p.Links>): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const [up, down, left, right] = scene.get(links).leading();
    const across = (kind: number, withLeft: p.Mask, withRight: p.Mask): p.Mask =>
      scene.plane(slants).between(kind, kind).and(left.or(withLeft)).and(right.or(withRight));
    return across(FALLING, down, up).or(across(RISING, up, down));
  });
}

/** Each cell has two rows: one for its left half or all of it, and a later one for its right half. A room is its first row. */
interface SlantedRooms extends p.Places {
  /** For the sure links to the right and then for those downwards, the rooms at their two ends. */
  roomsAt(links: p.Links): [p.Column, p.Column][];
}

export const slantedRooms = /* @__PURE__ */ p.formula((scene): SlantedRooms => {
  const { grid } = scene;
  const kinds = scene.plane(slants);
  const cells = grid.all.list();
  const rightHalves = cells.plus(grid.area);
  const length = cells.and(0).plus(2).total("sum", 0);
  const byHalf = (left: p.Column, right: p.Column): p.Column =>
    left.grouped("sum", cells, length, 0).plus(right.grouped("sum", rightHalves, length, 0));

  const halfOf = (some: p.Column, isRight: p.Mask): p.Column => some.plus(isRight.at(some.on(grid)).and(grid.area));
  function halvesAt({ right, down }: p.Links): [p.Column, p.Column][] {
    const [lefts, uppers] = [right.list(), down.list()];
    return [
      [halfOf(lefts, kinds.filled()), lefts.plus(1)],
      [halfOf(uppers, kinds.between(RISING, RISING)), halfOf(uppers.plus(grid.width), kinds.between(FALLING, FALLING))],
    ];
  }

  const halves = byHalf(cells, rightHalves);
  const rooms = halvesAt(scene.get(p.unwalled)).reduce((some, [from, to]) => some.joined(from, to), halves);
  const owners = byHalf(cells, cells).on(grid);
  return {
    cells: () => owners,
    length,
    applies: rooms.equals(halves).and(halves.below(grid.area).or(kinds.filled().at(owners))),
    paint: (brush) => brush.ownedBy(rooms).points(owners),
    roomsAt: (links) => halvesAt(links).map(([from, to]) => [rooms.at(from), rooms.at(to)]),
  };
});

/** For `slantedRooms`: how many of some links have an end in a room, or both. */
export function linksMeeting(linksFact: p.Fact<p.Links>): p.Measure {
  return ({ length }, scene) => {
    const [rooms, links] = [scene.get(slantedRooms), scene.get(linksFact)];
    const amount = (some: p.Links): p.Column =>
      p.Column.sum(
        rooms
          .roomsAt(some)
          .flatMap(([from, to]) => [
            from.and(0).plus(1).grouped("sum", from, length, 0),
            to.differs(from).and(1).grouped("sum", to, length, 0),
          ]),
      );
    const least = amount(links);
    return { least, most: links.isExact ? least : amount(links.possible), isCount: true };
  };
}
