// Pairs of regions that are not just neighbours.
import * as p from "../../vocabulary.js";

export type Pairs = ReturnType<ReturnType<typeof p.touching>>;

/** The regions of some cells, each with that of the cell `offset` further on. No pair stands twice, nor a region with itself. */
export function pairsApart(among: p.Places, cells: p.Mask, offset: number): Pairs {
  const firsts = cells.list();
  const [a, b] = [firsts, firsts.plus(offset).on(cells.grid)].map((some) => among.regions!.idsAt(some));
  const isNew = a.firstAlike(b).equals(p.Column.indices(a.length));
  return { among, a, b, applies: isNew.and(a.differs(b)).and(among.applies?.at(a).and(among.applies.at(b))) };
}
