// Gestures that draw lines and walls, and cross out edges.
import { Mark, type Plane } from "../board/board.js";
import { cellsBeside, edgesAround, firstVerticalEdge, joinsCorners, mayLieOnFrame } from "../board/geometry.js";
import { borders, lines, pencilLines, shading } from "../board/planes.js";
import type { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import type { Fact, Scene } from "../engine/scene.js";
import { exceptOn } from "./choices.js";
import type { Gestures } from "./gestures.js";
import type { Hand } from "./hand.js";
import { shades } from "./shading.js";

export type EdgeTest = (scene: Scene, edge: number) => boolean;

/** How far, in cells, a drag along the grid's lines may stray. */
const WALL_REACH = 0.35;

/** Whether an edge has a cell of a set beside it. */
export const besideAny =
  (cells: Fact<Mask>): EdgeTest =>
  (scene, edge) =>
    cellsBeside(scene, edge).some((cell) => cells(scene).has(cell));

/** Whether an edge parts a pair of neighbours among some links. */
export const across =
  (links: Fact<Links>): EdgeTest =>
  (scene, edge) => {
    const { down, right } = links(scene);
    return (edge < firstVerticalEdge(scene) ? down : right).has(cellsBeside(scene, edge)[0]);
  };

export interface LineOptions {
  plane?: Plane;
  /** The edges that take no line. */
  barred?: EdgeTest;
  /** Those that take no cross. */
  bare?: EdgeTest;
  /** Those whose line, once drawn, stays. */
  kept?: EdgeTest;
  /** Whether the edges of the frame take part. By default, if the plane may lie there. */
  frame?: boolean;
}

function setEdge(hand: Hand, { plane = lines, kept }: LineOptions, edge: number, mark: number): void {
  const marks = hand.scene.plane(plane);
  if (!kept || marks.at(edge) !== Mark.drawn || !kept(hand.scene, edge)) return hand.set(marks, edge, mark);
  hand.hidden.set(edge, mark);
}

/** Draws along a drag, or erases if that starts on a line. Returns whether it has met an edge. */
function dragLine(hand: Hand, options: LineOptions, frame: boolean): boolean {
  const { plane = lines, barred } = options;
  const marks = hand.scene.plane(plane);
  let isErasing: boolean | undefined;
  const draw = (edge: number): void => {
    const isLine = marks.at(edge) === Mark.drawn;
    isErasing ??= isLine;
    setEdge(hand, options, edge, isErasing || (!isLine && barred?.(hand.scene, edge)) ? Mark.open : Mark.drawn);
  };
  if (joinsCorners(plane)) hand.eachEdgeAlong(WALL_REACH, frame, draw);
  else hand.eachCrossing(frame, draw);
  return isErasing !== undefined;
}

/** The left button draws lines and the right one crosses, as does a click on an edge. A stroke that starts on its own mark erases. */
export function drawsLines(options: LineOptions = {}): Gestures {
  const { plane = lines, bare, frame = mayLieOnFrame(plane) } = options;
  function stroke(hand: Hand): void {
    let mark: number | undefined;
    const cross = (edge: number): void => {
      mark ??=
        (hand.hidden.get(edge) ?? hand.scene.plane(plane).at(edge)) === Mark.ruledOut ? Mark.open : Mark.ruledOut;
      if (edge >= 0 && !bare?.(hand.scene, edge)) setEdge(hand, options, edge, mark);
    };
    if (hand.isRight) hand.eachEdgeTouched(frame, cross);
    else if (!dragLine(hand, options, frame)) cross(hand.edgeAtEnd(false, frame));
  }
  return { planes: [plane], choices: { [plane.name]: exceptOn(options.barred) }, stroke };
}

/** A press of the right button on an edge crosses it out, or takes its cross away. */
export function crossesEdge(plane: Plane = pencilLines): Gestures {
  function stroke(hand: Hand): void {
    const [marks, edge] = [hand.scene.plane(plane), hand.edgeAtEnd(true, false)];
    if (hand.isRight && edge >= 0) hand.set(marks, edge, marks.at(edge) === Mark.ruledOut ? Mark.open : Mark.ruledOut);
  }
  return { planes: [], stroke };
}

/** A drag of the left button draws lines, and its click shades. Lines and shading keep off each other, and off the cells that the layout bars. */
export function drawsAmongShading(): Gestures {
  const isClue = (scene: Scene, cell: number): boolean =>
    scene.genre.barred?.[shading.name]?.(scene).has(cell) ?? false;
  const isSolid = (scene: Scene, cell: number): boolean =>
    scene.plane(shading).at(cell) === Mark.drawn || isClue(scene, cell);
  const barred: EdgeTest = (scene, edge) => {
    const cells = cellsBeside(scene, edge);
    return isSolid(scene, cells[0]) || isSolid(scene, cells[1]);
  };
  const options = { barred };
  const refuses = ({ scene }: Hand, cell: number): boolean =>
    isClue(scene, cell) || edgesAround(scene, cell).some((edge) => scene.plane(lines).at(edge) === Mark.drawn);
  const [crosses, dots] = [crossesEdge(lines), shades({ chequered: true, refuses })];

  function stroke(hand: Hand): void {
    if (hand.isRight) {
      crosses.stroke(hand);
      if (!hand.isSpent) dots.stroke(hand);
      return;
    }
    const isDrag = dragLine(hand, options, false);
    if (hand.isSpent) return;
    const [marks, cell] = [hand.scene.plane(shading), hand.cellAtEnd(false)];
    if (cell < 0 || cell !== hand.firstCell || isClue(hand.scene, cell)) return;
    if (!isDrag && marks.at(cell) === Mark.drawn) marks.set(cell, Mark.open);
    else if (!refuses(hand, cell)) marks.set(cell, Mark.drawn);
  }
  return { planes: [lines, shading], choices: { [lines.name]: exceptOn(barred) }, stroke };
}

export interface WallOptions {
  /** The edges that have a wall already. */
  given?: EdgeTest;
  /** Those that take no mark. */
  bare?: EdgeTest;
  /** Whether the edges of the frame take part. */
  frame?: boolean;
  /** How far, in cells, a drag along the lines may stray. */
  reach?: number;
}

/** A drag of the left button along the grid's lines draws walls. Any other joins cells, with the mark "no wall". */
export function drawsWalls({ given, bare, frame = false, reach = WALL_REACH }: WallOptions = {}): Gestures {
  function stroke(hand: Hand): void {
    const { scene } = hand;
    const marks = scene.plane(borders);
    const bit = hand.followsGrid ? Mark.drawn : Mark.ruledOut;
    let isErasing: boolean | undefined;
    const draw = (edge: number): void => {
      const isGiven = bit === Mark.drawn && (given?.(scene, edge) ?? false);
      isErasing ??= isGiven || (marks.at(edge) & bit) !== 0;
      hand.cursor.isShown = false;
      if (!isGiven && !bare?.(scene, edge))
        hand.set(marks, edge, isErasing ? marks.at(edge) & ~bit : marks.at(edge) | bit);
    };
    if (bit === Mark.drawn) hand.eachEdgeAlong(reach, frame, draw);
    else hand.eachCrossing(frame, draw);
  }
  return { planes: [borders], choices: { [borders.name]: exceptOn(given, bare) }, stroke };
}

/** The same, where the rim of a hole has a wall already, and no edge of a hole or of the frame takes a mark. */
export function drawsWallsAround(holes: Plane, frame: boolean): Gestures {
  const solidSides = (scene: Scene, edge: number): number =>
    cellsBeside(scene, edge).filter((cell) => cell >= 0 && !scene.plane(holes).at(cell)).length;
  return drawsWalls({
    given: (scene, edge) => solidSides(scene, edge) === 1,
    bare: (scene, edge) => solidSides(scene, edge) < 2,
    frame,
  });
}
