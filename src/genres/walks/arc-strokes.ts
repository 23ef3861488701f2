// Gestures for lines whose arcs follow them, and for dots that note the inside and the outside.
import * as p from "../../vocabulary.js";
import { FALLING, LOOSE, RISING, arcs, arcsBetween } from "./arcs.js";
import { isOnFrame, terrain } from "./terrain.js";

export const dots = /* @__PURE__ */ p.plane({
  name: "dots",
  role: "note",
  on: "corners",
  max: 2,
  look: { glyphs: { 1: [{ shape: "circle", size: 0.25 }], 2: [{ shape: "circle", tone: "paper", size: 0.25 }] } },
});

/** How near to a corner, in cells, a click is on it. */
const DOT_REACH = 0.25;

const isFire = (scene: p.Scene, cell: number): boolean => scene.plane(terrain).at(cell) > 0;
const isLine = (scene: p.Scene, edge: number): boolean => scene.plane(p.lines).at(edge) === p.Mark.drawn;
const exitsOf = (scene: p.Scene, cell: number): number[] =>
  p.DIRECTIONS.filter((direction) => isLine(scene, p.edgeOf(scene, cell, direction)));
const isTurn = (exits: number[]): boolean => exits.length === 2 && exits[0] !== p.opposite(exits[1]);

/** A single turn gets its arcs. Among more lines, those that were chosen stay. */
function fitArcs(hand: p.Hand, cell: number): void {
  const { scene } = hand;
  const [values, exits] = [scene.plane(arcs), exitsOf(scene, cell)];
  if (!isFire(scene, cell)) return;
  if (isTurn(exits)) hand.set(values, cell, arcsBetween(exits[0], exits[1]));
  else if (exits.length < 3 || values.at(cell) === LOOSE) hand.set(values, cell, 0);
}

function putMark(hand: p.Hand, edge: number, mark: number): void {
  const { scene } = hand;
  const wasLine = isLine(scene, edge);
  hand.set(scene.plane(p.lines), edge, mark);
  if (wasLine !== isLine(scene, edge)) for (const cell of p.cellsBeside(scene, edge)) fitArcs(hand, cell);
}

/** A drag that turns between two edges of a cell joins them. */
function joinEdges(hand: p.Hand, from: number, to: number): void {
  const { scene } = hand;
  const values = scene.plane(arcs);
  for (const cell of p.cellsBeside(scene, to).filter((beside) => isFire(scene, beside))) {
    const sides = p.DIRECTIONS.filter((direction) => [from, to].includes(p.edgeOf(scene, cell, direction)));
    if (isTurn(sides) && (exitsOf(scene, cell).length > 2 || values.at(cell) === LOOSE))
      hand.set(values, cell, arcsBetween(sides[0], sides[1]));
  }
}

/** Returns whether the stroke has met an edge. */
function dragLine(hand: p.Hand): boolean {
  let isErasing: boolean | undefined;
  let last = -1;
  hand.eachCrossing(true, (edge) => {
    isErasing ??= isLine(hand.scene, edge);
    putMark(hand, edge, isErasing || isOnFrame(hand.scene, edge) ? p.Mark.open : p.Mark.drawn);
    if (!isErasing) joinEdges(hand, last, edge);
    last = edge;
  });
  return last >= 0;
}

function clickDot(hand: p.Hand, isDrag: boolean): void {
  const [values, corner] = [hand.scene.plane(dots), hand.cornerNear(...hand.end(false), DOT_REACH, false)];
  if (corner >= 0) hand.set(values, corner, isDrag ? 1 : (values.at(corner) + (hand.isRight ? 1 : 2)) % 3);
}

function clickArcs(hand: p.Hand): void {
  const { scene } = hand;
  const [values, cell] = [scene.plane(arcs), hand.cellAtEnd(false)];
  if (!isFire(scene, cell)) return;
  const exits = exitsOf(scene, cell);
  if (exits.length > 2) values.set(cell, values.at(cell) === RISING ? FALLING : RISING);
  else if (isTurn(exits)) values.set(cell, values.at(cell) === LOOSE ? arcsBetween(exits[0], exits[1]) : LOOSE);
}

/** Lines and crosses as usual. A stroke that changes neither goes through the dots of its last corner, or else the arcs of its last cell. */
export function drawsArcs(): p.Gestures {
  function stroke(hand: p.Hand): void {
    let mark: number | undefined;
    const cross = (edge: number): void => {
      mark ??= hand.scene.plane(p.lines).at(edge) === p.Mark.ruledOut ? p.Mark.open : p.Mark.ruledOut;
      if (edge >= 0) putMark(hand, edge, mark);
    };
    const isDrag = !hand.isRight && dragLine(hand);
    if (hand.isRight) hand.eachEdgeTouched(true, cross);
    else if (!isDrag) cross(hand.edgeAtEnd(false, true));
    if (!hand.isSpent) clickDot(hand, isDrag);
    if (!hand.isSpent) clickArcs(hand);
  }
  const choices = { [arcs.name]: p.exceptOn((scene, cell) => !isFire(scene, cell)) };
  return { planes: [p.lines, arcs], choices, stroke };
}
