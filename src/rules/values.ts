import type { Plane } from "../board/board.js";
import { entries } from "../board/planes.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import { filled } from "../facts/cells.js";
import { valuesIn, type Fact, type Source } from "../facts/fact.js";
import { spread } from "../measures/regions.js";
import { every } from "./every.js";
import { declared, type Rule } from "./rule.js";

/** Every region holds one value only. It reads the cells of `among`, or else all that are not blank. */
export function oneValuePerRegion(regions: Fact<Regions>, source: Source, among: Fact<Mask> = filled(source)): Rule {
  return every(regions, spread(source, among), 0);
}

/** Every value stays within one region. It reads the cells of `among`, or else all that are not blank. */
export function oneRegionPerValue(regions: Fact<Regions>, source: Source, among: Fact<Mask> = filled(source)): Rule {
  return declared((scene, report) => {
    const cells = scene.get(among).list();
    const values = valuesIn(scene, source).atCells(cells);
    const firsts = values.firstAlike(values);
    const homes = scene.get(regions).possible.idsAt(cells);
    report.eachGroup(homes.differs(homes.at(firsts)).and(homes.above(-1)), firsts, (brush) => brush.points(cells));
  });
}

/** Where the player wrote on a given number or letter, it is the same one. */
export function entriesKeep(plane: Plane): Rule {
  return declared((scene, report) => {
    const [given, written] = [scene.plane(plane), scene.plane(entries)];
    report.cells(
      given
        .between(given.blank + 1)
        .and(written.filled())
        .without(given.equalTo(written)),
    );
  });
}
