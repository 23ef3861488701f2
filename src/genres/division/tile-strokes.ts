// Gestures for boards that take both walls and shading.
import * as p from "../../vocabulary.js";

/** How near to a line of the grid, in cells, a click is meant for an edge, and how far a drag along the lines may stray. */
const [CLICK_REACH, DRAG_REACH] = [0.25, 0.35];
/** The square of the distance, in half cells, after which a press has become a drag. */
const DRAG_START = 0.1;

const endsNearEdge = (hand: p.Hand): boolean => hand.end(false).some((at) => !(hand.snap(at, CLICK_REACH) & 1));

/** Puts the mark "no wall" on the side of the cell that is nearest to the stroke's end, or takes it away. */
function toggleJoin(hand: p.Hand, takesMark: (edge: number) => boolean = () => true): void {
  const [x, y] = hand.end(false);
  const [middleX, middleY] = [x | 1, y | 1];
  // From the cell's top left corner. On a diagonal, rounding decides as it does in pzprjs.
  const [dx, dy] = [x + 1 - middleX, y + 1 - middleY];
  const way = dx < 2 - dy ? -1 : 1;
  const isLevel = dy < dx === way > 0;
  const edge = hand.edgeAt(middleX + (isLevel ? way : 0), middleY + (isLevel ? 0 : way), false);
  const marks = hand.scene.plane(p.borders);
  if (edge >= 0 && takesMark(edge)) hand.set(marks, edge, marks.at(edge) ^ p.Mark.ruledOut);
}

const isSolid = (scene: p.Scene, cell: number): boolean => cell >= 0 && !scene.plane(p.holes).at(cell);
const solidSides = (scene: p.Scene, edge: number): number =>
  p.cellsBeside(scene, edge).filter((cell) => isSolid(scene, cell)).length;

/**
 * Draws walls, or marks "no wall", and returns whether it erased instead. It does so if it starts on its own mark,
 * where the outline of a shaded cell or of a hole counts as a wall.
 */
function dragEdges(hand: p.Hand, bit: number): boolean | undefined {
  const { scene } = hand;
  const [marks, shading] = [scene.plane(p.borders), scene.plane(p.shading)];
  const isOutline = (edge: number): boolean =>
    solidSides(scene, edge) === 1 || p.cellsBeside(scene, edge).some((cell) => shading.at(cell) === p.Mark.drawn);
  let isErasing: boolean | undefined;
  const draw = (edge: number): void => {
    isErasing ??= (marks.at(edge) & bit) !== 0 || (bit === p.Mark.drawn && isOutline(edge));
    if (solidSides(scene, edge) === 2) hand.set(marks, edge, isErasing ? marks.at(edge) & ~bit : marks.at(edge) | bit);
  };
  if (bit === p.Mark.drawn) hand.eachEdgeAlong(DRAG_REACH, true, draw);
  else hand.eachCrossing(true, draw);
  return isErasing;
}

function dragDots(hand: p.Hand): void {
  const marks = hand.scene.plane(p.shading);
  let start: number[] | undefined;
  let mark: number | undefined;
  hand.eachPoint((x, y) => {
    const cell = hand.cellUnder(x, y);
    if (!isSolid(hand.scene, cell)) return;
    start ??= [x, y];
    if (mark === undefined && (x - start[0]) ** 2 + (y - start[1]) ** 2 <= DRAG_START) return;
    const isDotted = marks.at(cell) === p.Mark.ruledOut || hand.hidden.get(cell) === p.Mark.ruledOut;
    mark ??= isDotted ? p.Mark.open : p.Mark.ruledOut;
    if (marks.at(cell) !== p.Mark.drawn) return hand.set(marks, cell, mark);
    // A dot under shading is not shown, but the next stroke depends on it.
    hand.isSpent ||= isDotted !== (mark === p.Mark.ruledOut);
    hand.hidden.set(cell, mark);
  });
}

/** A drag that has changed nothing ends as a click, which goes on drawing or erasing. */
function clickCell(hand: p.Hand, isErasing: boolean | undefined): void {
  const [{ scene, isRight }, cell] = [hand, hand.cellAtEnd(false)];
  if (!isSolid(scene, cell)) return;
  const marks = scene.plane(p.shading);
  const own = isRight ? p.Mark.ruledOut : p.Mark.drawn;
  const mark = (isErasing ?? (marks.at(cell) === own || hand.hidden.get(cell) === own)) ? p.Mark.open : own;
  if (mark === p.Mark.drawn && scene.genre.barred?.[p.shading.name](scene).has(cell)) return;
  hand.hidden.delete(cell);
  hand.set(marks, cell, mark);
}

/** A drag along the lines draws walls, and any other puts dots. A click shades. With `joinsCells`, the left button marks "no wall". */
export function tileStrokes({ joinsCells }: { joinsCells: boolean }): p.Gestures {
  function stroke(hand: p.Hand): void {
    let isErasing: boolean | undefined;
    if (hand.followsGrid) isErasing = dragEdges(hand, p.Mark.drawn);
    else if (joinsCells && !hand.isRight) isErasing = dragEdges(hand, p.Mark.ruledOut);
    else dragDots(hand);
    if (hand.isSpent) return;
    if (joinsCells && endsNearEdge(hand)) toggleJoin(hand, (edge) => solidSides(hand.scene, edge) === 2);
    else clickCell(hand, isErasing);
  }
  return { planes: [p.borders, p.shading], stroke };
}

/** The left button draws walls along the lines, and elsewhere steps cells through their marks. The right one joins cells. */
export function patchStrokes(): p.Gestures {
  const walls = p.drawsWalls();
  function paint(hand: p.Hand, eachCell: (visit: (cell: number) => void) => void): void {
    const [marks, clues] = [hand.scene.plane(p.shading), p.clues(hand.scene)];
    let mark: number | undefined;
    eachCell((cell) => {
      mark ??= clues.has(cell) ? p.Mark.ruledOut : hand.cycled(marks.at(cell));
      if (!clues.has(cell)) hand.set(marks, cell, mark);
    });
  }
  function stroke(hand: p.Hand): void {
    if (hand.isRight || hand.followsGrid) walls.stroke(hand);
    else paint(hand, (visit) => hand.eachCell(visit));
    if (hand.isSpent) return;
    const cell = hand.cellAtEnd(false);
    if (hand.followsGrid) toggleJoin(hand);
    else if (hand.isRight && cell >= 0) paint(hand, (visit) => visit(cell));
  }
  return { planes: [p.borders, p.shading], stroke };
}
