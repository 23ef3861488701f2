import * as p from "../../vocabulary.js";
import { text } from "./compass.text.js";
import { oneClueEach } from "./rectangles.js";

const cells = p.not(p.holeCells);
const compasses = p.sideNumbers.reduce((some, plane) => p.either(some, p.filled(plane)), p.filled(p.quartered));
const areas = p.areas({ cells, whole: [p.count(compasses), 1] });
const withOneCompass = p.reaching(areas, p.count(compasses), 1);
const { bkNoNum, bkNumGe2 } = oneClueEach(areas, compasses);

/** How many cells of an area lie further in a `Direction` than its compass. Any that may yet join it could. */
function cellsFurther(direction: number): p.Measure {
  return (places, scene) => {
    const [regions, all, centres] = [scene.get(areas), scene.grid.all.list(), scene.get(compasses).list()];
    const lines = (direction <= p.Direction.down ? p.row : p.column)(p.placesAt(all), scene).least;
    const ids = regions.idsAt(all);
    const homes = lines.at(centres).grouped("max", regions.idsAt(centres), regions.length, 0).at(ids);
    const isFurther =
      direction === p.Direction.up || direction === p.Direction.left ? lines.below(homes) : lines.above(homes);
    const least = isFurther.and(1).grouped("sum", ids, regions.length, 0);
    const size = p.size(places, scene);
    return { least, most: regions.isExact ? least : least.plus(size.most).minus(size.least), isCount: true };
  };
}

export const compass = p.defineGenre({
  id: "compass",
  text,
  layout: [p.sideNumberLayer(), p.borders],
  rules: {
    bkNoNum,
    ceDirection: p.allOf(
      ...p.DIRECTIONS.map((way) => p.every(withOneCompass, cellsFurther(way), p.clueIn(p.sideNumbers[way - 1]))),
    ),
    bkNumGe2,
    bdDeadEnd: p.noDanglingWall(),
    xNumberOnBlock: p.coveredBy(compasses, cells),
  },
});
