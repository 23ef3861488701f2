// What Train Stations and Turn and Run share: numbered stations, crosses and black cells, on a loop that is taken either way.
import * as p from "../../vocabulary.js";
import { CROSS, stepsCrossingAt } from "./given-crossings.js";
import { blackCells } from "./tours.js";

/** The number 0 stands for a cross. */
export const crosses = /* @__PURE__ */ p.cellsWith(p.numbers, 0);
export const stations = /* @__PURE__ */ p.except(p.clues, crosses);

export function stationLayers(): p.Layer[] {
  const station: p.Glyph[] = [
    { shape: "circle", tone: "paper", size: 0.74 },
    { shape: "text", tone: "ink", size: 0.5 },
  ];
  const numbers = p.numbersIn(p.numberPlane("numbers", { look: { glyphs: { 0: CROSS, "*": station } } }));
  return [
    p.flag("f"),
    { file: p.choice(numbers.file, p.table(p.holes, "#", 1)), url: numbers.url },
    { url: blackCells.url },
    p.directedLines({ barred: p.besideAny(p.holeCells) }),
  ];
}

/** The visits to some cells on a trip round the loop, which starts at the least number. */
export interface Visits {
  readonly cells: p.Column;
  readonly numbers: p.Column;
  /** That least number, and 1 more for each visit so far. */
  readonly counted: p.Column;
  /** The steps of the straight line that leaves the cell, if the loop turns there. */
  readonly stepsOnward: p.Column;
}

/** The rows in which a truth holds. There may be up to nine for each cell. */
function rowsWhere(scene: p.Scene, truths: p.Column): p.Column {
  const roomy = scene.grid.thirds();
  return roomy.maskOf(p.Column.indices(truths.length).on(roomy), truths).list();
}

const countOf = (truths: p.Column): number => truths.and(1).total("sum", 0);

/**
 * One way round the loop, no visit to some cells is wrong. It marks those of the way that has fewer. It waits for a
 * single closed loop that passes the start once and, as in pzprjs, a trip ends at a black cell.
 */
export function rightOneWayRound(among: p.Fact<p.Mask>, isWrong: (visits: Visits, scene: p.Scene) => p.Column): p.Rule {
  const tracks = p.tracks(stepsCrossingAt(crosses), { crossings: p.allCells });
  const legs = p.legs(tracks);
  const offenders = p.formula((scene) => {
    const [{ steps, isLoop }, { count: lengths, next }] = [scene.get(tracks), scene.get(legs)];
    const rows = rowsWhere(scene, scene.get(p.either(among, p.holeCells)).at(steps.arrival));
    const [cells, legsIn] = [steps.arrival.at(rows), steps.leg.at(rows)];
    const [numbers, order] = [scene.plane(p.numbers).atCells(cells), p.Column.indices(cells.length)];

    const candidates = scene.get(p.positive()).list();
    const given = scene.plane(p.numbers).atCells(candidates);
    const least = given.total("min", 2 ** 30);
    const isStart = cells.equals(
      given
        .equals(least)
        .choose(candidates, 2 ** 30)
        .total("min", 2 ** 30),
    );
    const start = isStart.and(order).total("max", 0);

    const wrongAmong = (offsets: p.Column, legsOut: p.Column): p.Column => {
      const before = offsets.plus(offsets.below(0).and(cells.length));
      const end = scene.get(p.holeCells).at(cells).choose(before, cells.length).total("min", cells.length);
      const visits = { cells, numbers, counted: before.plus(least), stepsOnward: lengths.at(legsOut) };
      return isWrong(visits, scene).and(before.below(end));
    };
    const forth = wrongAmong(order.minus(start), next.at(legsIn));
    const back = wrongAmong(order.times(-1).plus(start), legsIn);

    const everywhere = (amount: number): p.Column => order.and(0).plus(amount);
    const isOneLoop = everywhere(isLoop.choose(1, 2).total("sum", 0)).equals(1);
    const wrong = everywhere(countOf(forth)).below(countOf(back)).choose(forth, back);
    return scene.grid.maskOf(cells, wrong.and(isOneLoop).and(everywhere(countOf(isStart)).equals(1)));
  });
  return p.noneOf(offenders);
}
