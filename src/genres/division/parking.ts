// Cars, which the player walls off from the empty space of a board.
import * as p from "../../vocabulary.js";

/** Every area that a file or an answer leaves without a number is empty, so "." can stand for those. */
function regionsOrEmpty(): p.AnswerForms {
  const forms = p.borders.answer!;
  const read: p.AnswerReader = (scene, grid, name) => {
    if (!scene.unfinished) scene.renamedSymbols = new Map([[".", "empty"], ...(scene.renamedSymbols ?? [])]);
    forms.regions(scene, grid, name);
  };
  return { ...forms, regions: Object.assign(read, { plane: forms.regions.plane }) };
}

/** A drag along the grid's lines draws walls. Any other gives cells the pencil mark that comes after its first one's or, with the right button, before. */
function drawsOrPencils(): p.Gestures {
  const walls = p.drawsWalls();
  const stroke: p.Gestures["stroke"] = (hand) => {
    if (hand.followsGrid) return walls.stroke(hand);
    const marks = hand.scene.plane(p.pencil);
    let mark: number | undefined;
    hand.eachCell((cell) => hand.set(marks, cell, (mark ??= hand.cycled(Math.min(marks.at(cell), 2)))));
  };
  return { ...walls, stroke };
}

export const outlines: p.Layer = { ...p.borders, answer: regionsOrEmpty(), gestures: drawsOrPencils() };

/** No correct answer divides two cells any further. */
const options = { whole: [p.size, p.atMost(2)] } as const;
export const [areas, joins] = [p.areas(options), p.unparted(options)];

const box: p.Measure = (places, scene) => p.exact(p.width(places, scene).least.times(p.height(places, scene).least));

/** The areas of 1×2 and 1×3 cells. */
export const blocks = p.where(p.finished(areas), box, { min: 2, max: 3 });
export const cars = p.where(blocks, p.count(p.clues), 1);

/** The cells of some finished areas. Only those of unfinished ones may yet join them. */
export const cellsOf = (some: p.Subject): p.Fact<p.Mask> =>
  p.formula((scene) => {
    const cells = scene.get(p.cellsOf(some));
    return cells.isExact ? cells : cells.upTo(cells.sure.or(scene.get(p.cellsOf(p.finished(areas))).sure.not()));
  });

const free = p.not(p.either(p.clues, cellsOf(cars)));
const [rowLanes, columnLanes] = [p.rowsOf, p.columnsOf].map((runsOf) => runsOf(p.not(p.clues), joins));

/** How many cells a car can slide, forwards and backwards together: into a free cell, and on to a wall or a number. */
export const leeway: p.Measure = (places, scene) => {
  const [across, down] = [p.width, p.height].map((side) => side(places, scene).least.minus(1));
  const [first, cells] = [places.cells(), scene.get(free)];
  const last = first.plus(across).plus(down.times(scene.grid.width)).on(scene.grid);
  const lanes = p.DIRECTIONS.map((way) => {
    const isLevel = way > p.Direction.down;
    const next = (isLevel ? down : across).equals(0).choose((way & 1 ? first : last).step(way), -1);
    return { next, ...p.ofRegion(isLevel ? rowLanes : columnLanes, p.size)(p.placesAt(next), scene) };
  });
  const total = (bound: "least" | "most", open: p.Mask): p.Column =>
    p.Column.sum(lanes.map((lane) => lane[bound].and(open.at(lane.next))));
  const least = total("least", cells);
  return { least, most: scene.unfinished ? total("most", cells.possible) : least, isCount: true };
};
