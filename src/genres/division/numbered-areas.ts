// What Fillomino, Pentominous and their kin share: areas in which numbers or letters stand for walls.
import * as p from "../../vocabulary.js";

/** The player's walls and the given ones, which a file has in one grid and a URL at its end, if there are any. */
export function wallsAndBorders(holes?: p.Plane): p.Layer {
  return { ...p.division({ holes }), file: p.fileWallsAndBorders(), url: p.urlWalls({ optional: true }) };
}

/** The pairs of cells with no wall between them, given or drawn. */
export const wallFree = /* @__PURE__ */ p.formula((scene) =>
  scene.get(p.unwalled).without(scene.get(p.drawnAcross(p.borders)).sure),
);

/** Those between which the player has drawn none. */
export const undrawn = /* @__PURE__ */ p.formula((scene) =>
  p.Links.within(scene.grid.all).without(scene.get(p.drawnAcross(p.borders)).sure),
);

export interface AreaOptions {
  size?: number;
  cells?: p.Fact<p.Mask>;
  /** @internal The pairs of cells with no wall between them, if not `wallFree`. */
  unwalled?: p.Fact<p.Links>;
  /** @internal The cells whose value implies walls around a group of its size. By default, all that have one. */
  sizing?: p.Fact<p.Mask>;
  /** @internal */
  neverParted?: p.Fact<p.Links>;
}

/** The neighbours that hold the same number or letter, with no wall between them. */
export const equalAcross = (values: p.Fact<p.Values>, unwalled: p.Fact<p.Links>): p.Fact<p.Links> =>
  p.formula((scene) =>
    scene
      .get(values)
      .equalNeighbours()
      .and(p.Links.within(scene.get(values).between(0)))
      .and(scene.get(unwalled)),
  );

/** The "no wall" marks beside question marks, which bind once nothing else that could part the areas is open. */
export const joinedForGood = (
  values: p.Fact<p.Values>,
  unwalled: p.Fact<p.Links> = wallFree,
  cells: p.Fact<p.Mask> = p.allCells,
): p.Fact<p.Links> =>
  p.formula((scene) => {
    const [held, members] = [scene.get(values), scene.get(cells)];
    const joined = scene.get(p.ruledOutAcross(p.borders)).sure;
    const unmarked = p.Links.within(members).and(scene.get(unwalled)).without(joined);
    const { right, down } = unmarked.touching(held.between(0).not());
    const isOpen = members.without(held.filled()).or(right).or(down).any();
    const none = scene.grid.emptyMask();
    return new p.Links(none.orUnless(isOpen, joined.right), none.orUnless(isOpen, joined.down));
  });

/**
 * The areas of `cells` that walls enclose, counting those that need not be drawn: between different
 * values, and around a group of equal values that has reached its size. That is `size`, or else the value.
 * A "no wall" mark binds nothing here, as a value can still put a wall there.
 */
export function numberedAreas(values: p.Fact<p.Values>, options: AreaOptions = {}): p.Fact<p.Regions> {
  const { size, cells = p.allCells, unwalled = wallFree, sizing, neverParted } = options;
  const written = p.formula((scene) => scene.get(values).between(0));
  const blank = p.except(cells, written);
  const equal = equalAcross(values, unwalled);
  const groups = p.regionsOf(p.ifAny(blank, sizing ?? written), equal);
  const full = p.cellsOf(p.where(groups, p.size, size ?? p.value(values)));
  const loose = p.formula((scene) =>
    p.Links.within(scene.get(cells).without(scene.get(full).sure)).touching(scene.get(blank)),
  );
  const joins = p.openJoins(equal, p.either(equal, p.both(loose, unwalled)), {
    cells,
    neverParted,
    whole: size ? [p.size, p.atMost(2 * size - 1)] : undefined,
  });
  return p.regionsOf(cells, joins);
}

/** Where the answer came as region ids, no given or implied wall parts neighbours with the same id. */
export function idsStayJoined(regions: p.Fact<p.Regions>): p.Rule {
  const parted = p.except(p.ruledOutAcross(p.borders), p.linksOf(regions));
  return p.onlyIf(({ answerParts }) => answerParts.includes("regions"), p.noLinks(parted));
}

/** A question mark joins any neighbour, so the walls that a number written on it implies must be drawn. */
export function withImpliedWalls(forms: p.AnswerForms, clues: p.Plane, entries: p.Plane): p.AnswerForms {
  const read = p.afterReading(forms[clues.name], (scene) => {
    const [given, written] = [scene.plane(clues), scene.plane(entries)];
    for (const cell of given.between(p.Clue.unknown, p.Clue.unknown).and(written.filled()).toArray()) {
      for (let direction: number = p.Direction.up; direction <= p.Direction.right; direction++) {
        const other = p.neighbourOf(scene, cell, direction);
        const value = given.at(other) >= 0 ? given.at(other) : written.at(other);
        if (value >= 0 && value !== written.at(cell))
          scene.plane(p.borders).set(p.edgeOf(scene, cell, direction), p.Mark.drawn);
      }
    }
  });
  return { [clues.name]: read };
}
