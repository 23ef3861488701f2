// Where the pieces of a bank touch at a corner.
import * as p from "../../vocabulary.js";

/** Whether two cells of a piece share a corner that no third cell has. */
function touchesItself(id: string): boolean {
  const [width, bits] = [parseInt(id), id.split(":")[1]];
  return [...bits].some((bit, i) => {
    const [right, below] = [bits[i + 1], bits[i + width]];
    return (i + 1) % width > 0 && right === below && right !== bit && bits[i + width + 1] === bit;
  });
}

const neverJoin = ({ extras }: p.Scene): number => (extras.bank!.some(touchesItself) ? 0 : -1);

/** The 2×2 squares, by their first cells, that can have just two opposite cells in blocks; and the blocks of those. */
function opposites(blocksFact: p.Fact<p.Regions>) {
  return p.formula((scene) => {
    const blocks = scene.get(blocksFact);
    const first = blocks.members;
    const [second, third, fourth] = [first.beside(1, 0), first.beside(0, 1), first.beside(1, 1)];
    const falling = first.and(fourth).without(second.or(third));
    const squares = falling.or(second.and(third).without(first.or(fourth)));
    const cells = squares.possible.list();
    const isFalling = falling.possible.at(cells);
    const ends = [cells.plus(isFalling).plus(1), cells.plus(scene.grid.width).minus(isFalling)];
    const idsIn = (regions: p.Regions): p.Column[] => ends.map((end) => regions.idsAt(end.on(scene.grid)));
    const [a, b] = idsIn(blocks);
    if (blocks.isExact) return { cells, a, b, areTwo: a.differs(b), mayBeTwo: undefined };
    // Two blocks may yet join by a way round, if the bank has such a piece.
    const [reachA, reachB] = idsIn(blocks.possible);
    const staysTwo = reachA.differs(reachB).or(scene.given(neverJoin));
    const areTwo = a.differs(b).and(staysTwo).and(squares.at(cells));
    return { cells, a, b, areTwo, mayBeTwo: a.differs(b).or(a.below(0)) };
  });
}

/** No two blocks, each of which must be a piece, touch at a corner. */
export function noCornerShared(blocks: p.Fact<p.Regions>): p.Rule {
  const [found, among] = [opposites(blocks), p.finished(blocks)];
  return p.noPairs(
    p.formula((scene) => {
      const { a, b, areTwo } = scene.get(found);
      return { among: scene.get(among), a, b, applies: areTwo };
    }),
  );
}

/** The corners at which two such blocks touch. */
export function sharedCorners(blocks: p.Fact<p.Regions>): p.Fact<p.Mask> {
  const found = opposites(blocks);
  return p.formula((scene) => {
    const { cells, areTwo, mayBeTwo } = scene.get(found);
    const { corners } = scene;
    const middles = p.cornersAt(cells, scene, 1, 1);
    const sure = corners.maskOf(middles, areTwo);
    return mayBeTwo ? sure.upTo(corners.maskOf(middles, mayBeTwo)) : sure;
  });
}
