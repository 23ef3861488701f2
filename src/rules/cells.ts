import { Direction } from "../board/board.js";
import { Links } from "../engine/links.js";
import { isZero, when } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import type { Scene } from "../engine/scene.js";
import { both, except } from "../facts/cells.js";
import type { Fact } from "../facts/fact.js";
import { unwalled } from "../facts/links.js";
import { allOf, declared, type Rule } from "./rule.js";

export function forceEmpty(...sets: Mask[]): void {
  for (const set of sets) set.force(set.grid.all, false);
}

export const forceNoLinks = ({ right, down }: Links): void => forceEmpty(right, down);

/** No cell is in the set or, given two, in both. */
export function noneOf(cells: Fact<Mask>, others?: Fact<Mask>): Rule {
  const offenders = others ? both(cells, others) : cells;
  return declared(
    (scene, report) => report.cells(scene.get(offenders)),
    (scene) => forceEmpty(scene.get(offenders)),
  );
}

/** Every cell of `cells` is in `cover`. */
export function coveredBy(cells: Fact<Mask>, cover: Fact<Mask>): Rule {
  return noneOf(except(cells, cover));
}

/** Some cell is in the set. */
export function someOf(cells: Fact<Mask>): Rule {
  return declared((scene, report) => when(isZero(scene.get(cells).possible.any()), () => report.board()));
}

function noPair(cells: Fact<Mask>, allowed?: Fact<Links>): Rule {
  const pairsIn = (scene: Scene): Links => {
    const pairs = Links.within(scene.isForcing ? scene.get(cells) : scene.get(cells).sure);
    return allowed ? pairs.without(scene.get(allowed)) : pairs;
  };
  return declared(
    (scene, report) => {
      const { right, down } = pairsIn(scene);
      report.eachBlock(right, Direction.right);
      report.eachBlock(down, Direction.down);
    },
    (scene) => forceNoLinks(pairsIn(scene)),
  );
}

/** No two of the cells share a side. */
export function noneAdjacent(cells: Fact<Mask>): Rule {
  return noPair(cells);
}

/** No two of the cells share a side or a corner. */
export function noneTouching(cells: Fact<Mask>): Rule {
  const diagonal = declared(
    (scene, report) => {
      const { sure } = scene.get(cells);
      for (const direction of [Direction.left, Direction.right]) {
        const uppers = sure.and(sure.beside(direction === Direction.left ? -1 : 1, 1));
        report.eachPoint(uppers, (brush, points) =>
          [points, points.step(Direction.down).step(direction)].forEach((some) => brush.points(some)),
        );
      }
    },
    (scene) => {
      const set = scene.get(cells);
      forceEmpty(set.and(set.beside(-1, 1)), set.and(set.beside(1, 1)));
    },
  );
  return allOf(noPair(cells), diagonal);
}

/** There is no such link. It marks their edges, and the cells on both sides. */
export function noNeighbours(links: Fact<Links>): Rule {
  return declared(
    (scene, report) =>
      report.eachLink(scene.get(links), (brush, points, direction) => {
        brush.link(points, direction);
        for (const some of [points, points.step(direction)]) brush.points(some);
      }),
    (scene) => forceNoLinks(scene.get(links)),
  );
}

/** No two of the cells touch across a given wall. */
export function noPairAcrossWall(cells: Fact<Mask>): Rule {
  return noPair(cells, unwalled);
}

/** The cells fill no 2×2 square. */
export function no2x2(cells: Fact<Mask>): Rule {
  return declared(
    (scene, report) => {
      const corners = Links.within(Links.within(scene.get(cells).sure).down).right;
      report.eachBlock(corners, Direction.right, Direction.down);
    },
    (scene) => forceEmpty(Links.within(Links.within(scene.get(cells)).down).right),
  );
}
