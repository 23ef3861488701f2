import * as p from "../../vocabulary.js";
import { text } from "./starbattle.text.js";

const star: p.Glyph = { shape: "star" };
const countLook: p.Look = {
  glyphs: {
    "*": [
      { shape: "text", at: [-0.15, 0] },
      { ...star, size: 0.7, at: [0.6, 0] },
    ],
  },
};
const count = p.boardNumber({ name: "starCount", min: 1, look: countLook }, 1);
const look: p.Look = { glyphs: { 1: [star], 2: [p.EMPTY_DOT] } };
const plane = p.plane({ name: "stars", holds: "lights", role: "answer", max: 2, look });

const stars = p.marked(plane, p.Mark.drawn);
const wanted = p.boardValue(count);

/** On an inner edge or corner, the right button of pzprjs puts a dot that no file holds. */
const idleOnGrid = p.withButton("right", {
  planes: [],
  stroke(hand) {
    const [x, y] = hand.end(true).map((value) => hand.snap(value, 0.15));
    hand.isSpent = !(x & y & 1) && x > 0 && y > 0 && x < 2 * hand.scene.cols && y < 2 * hand.scene.rows;
  },
});

export const starbattle = p.defineGenre({
  id: "starbattle",
  text,
  layout: [count, p.roomGrid, p.marks(plane)],
  gestures: p.firstGesture(idleOnGrid, p.shades({ plane, most: 1 })),
  rules: {
    starAround: p.noneTouching(stars),
    bkStarGt: p.every(p.rooms, p.count(stars), p.atMost(wanted)),
    bkStarLt: p.every(p.rooms, p.count(stars), p.atLeast(wanted)),
    lnStarNe: p.everyLine(p.count(stars), wanted),
  },
});
