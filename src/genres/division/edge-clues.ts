// Numbers on the edges between cells, each of which speaks of the two areas beside it.
import * as p from "../../vocabulary.js";
import type { Offset } from "./same-area.js";

/** The numbers of a plane on edges and then those in cells, which older files lack and a URL has only if there are any. */
export function edgeAndCellNumbers(plane: p.Plane): p.Layer[] {
  const limit = "a URL has no place for a number above 1126351";
  return [
    {
      file: p.choice(".", p.signedToken(plane)),
      url: p.runs(p.anyHex(plane), { places: p.listInnerEdges, limit }),
    },
    p.since(1, { file: p.tokens(p.numbers.file), url: p.unlessBlank(p.numbers, p.numbers.url) }),
  ];
}

/** The edges on one side of the cells: to their right, or below. Each goes by its left or upper cell. */
export interface EdgeSide {
  readonly offset: Offset;
  /** The cells whose edge has a clue of any kind. */
  readonly clued: p.Fact<p.Mask>;
  /** That clue, if it is a number. */
  readonly clue: p.Measure;
  /** A measure of the cell beyond the edge. */
  readonly beyond: (measure: p.Measure) => p.Measure;
  /** The same measure, which marks the edge and the cell beyond it. */
  readonly marking: (measure: p.Measure) => p.Measure;
}

function edgeSide(plane: p.Plane, way: number): EdgeSide {
  const offset: Offset = way === p.Direction.down ? [0, 1] : [1, 0];
  const clues = p.formula((scene) => p.edgeValues(scene, plane, way));
  return {
    offset,
    clued: p.formula((scene) =>
      scene.grid.maskWhere(scene.get(clues).differs(p.Clue.none)).and(scene.grid.all.beside(...offset)),
    ),
    clue: p.from(0, (places, scene) => p.exact(scene.get(clues).at(places.cells()))),
    beyond: (measure) => (places, scene) => measure(p.placesAt(places.cells().step(way)), scene),
    marking: (measure) => (places, scene) => ({
      ...measure(places, scene),
      paint(brush) {
        brush.link(places.cells(), way);
        brush.points(places.cells().step(way));
      },
    }),
  };
}

export const edgeSides = (plane: p.Plane): [right: EdgeSide, down: EdgeSide] => [
  edgeSide(plane, p.Direction.right),
  edgeSide(plane, p.Direction.down),
];

/** Some cells for each of the two sides, as links. */
export function linksBy(sides: [EdgeSide, EdgeSide], cellsOf: (side: EdgeSide) => p.Fact<p.Mask>): p.Fact<p.Links> {
  const [right, down] = sides.map(cellsOf);
  return p.formula((scene) => new p.Links(scene.get(right), scene.get(down)));
}
