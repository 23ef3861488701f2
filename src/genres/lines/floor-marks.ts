// Recoil's lines and notes, which keep to the white cells.
import * as p from "../../vocabulary.js";
import { white } from "./tours.js";

const offFloor: p.EdgeTest = (scene, edge) => p.cellsBeside(scene, edge).some((cell) => !white(scene).has(cell));

/** A file lists the edges of the frame too, though they take no mark. */
export const floorLines = (): p.PlaneLayer => p.directedLines({ frame: true, barred: offFloor, bare: offFloor });

/** A click pencils a white cell. A press of the right button on an edge was meant for that edge. */
export const pencilsFloor = (): p.Gestures => ({
  planes: [],
  stroke(hand) {
    const [marks, cell] = [hand.scene.plane(p.pencil), hand.cellAtEnd(false)];
    const isForEdge = hand.isRight && hand.edgeAtEnd(true, true) >= 0;
    if (!isForEdge && white(hand.scene).has(cell)) hand.set(marks, cell, hand.cycled(marks.at(cell)));
  },
});
