// What the genres share whose symbols form small groups, and may not face their like.
import * as p from "../../vocabulary.js";

/** Along a row or a column, each of `symbols`, or of `among`, differs from the next. */
export const noneFacesItsLike = (symbols: p.Fact<p.Mask>, source: p.Fact<p.Values>, among = symbols): p.Rule =>
  p.allOf(
    ...[p.Direction.right, p.Direction.down].map((way) =>
      p.every(among, p.ofNext(symbols, way, p.value(source)), p.otherThan(p.value(source))),
    ),
  );

/** The groups that have just so many symbols by now. They count as finished, so another rule must forbid more. */
export const groupsOfSize = (symbols: p.Fact<p.Mask>, size: number): p.Subject =>
  p.where(p.regionsOf(p.soFar(symbols)), p.size, size);
