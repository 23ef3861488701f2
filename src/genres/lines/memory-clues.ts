// The clues of Persistence of Memory: grey rooms, and the two circles at which the line ends.
import * as p from "../../vocabulary.js";
import { grey } from "./grey-rooms.js";

const plane = /* @__PURE__ */ (() =>
  p.plane({ name: "circles", look: { glyphs: { 1: [{ shape: "circle", tone: "ink" }] } } }))();

export const circles = /* @__PURE__ */ p.filled(plane);

const onFirstCells = (rooms: p.Regions): p.UrlSection =>
  p.urlPacked(grey, { places: () => [rooms.count, (room) => rooms.first(room + 1)] });

/** A bit for each room. As in pzprjs, that of a room which is grey only in part is its first cell's. */
const greyRooms: p.UrlSection = {
  read(input) {
    const { scene } = input;
    onFirstCells(p.rooms(scene)).read(input);
    const values = scene.plane(grey);
    for (const cell of p.rooms(scene).meeting(values.filled()).toArray()) values.set(cell, 1);
  },
  write: (scene) => onFirstCells(p.rooms(scene)).write(scene),
};

/** A board with fewer would read back with more. */
function requireCircles(scene: p.Scene): void {
  if (circles(scene).count() < Math.min(2, scene.cols * scene.rows))
    throw p.errorAt("cannot-write", scene, plane, 0, "there must be two circles");
}

/** As in pzprjs, a missing circle goes to the first cell, or else to the last. */
function fillDefaults(scene: p.Scene): void {
  const values = scene.plane(plane);
  for (const cell of [0, values.length - 1]) {
    if (values.filled().count() >= 2) return;
    values.set(cell, 1);
  }
}

export function memoryClues(): p.Layer {
  const grid = p.tokens(p.choice(p.table(grey, "0 1"), [p.table(grey, "2 3"), p.implied(plane, 1)]));
  const url = p.inTurn(p.cellSpans(plane), greyRooms);
  const writing = (section: p.FileSection | p.UrlSection) => (scene: p.Scene) => {
    requireCircles(scene);
    return section.write(scene);
  };
  return {
    file: p.amended(grid, { write: writing(grid) }),
    url: { ...url, planes: [plane, grey], write: writing(url) },
    fillDefaults,
  };
}

/** A board that was not read from text may lack them. */
export const hasTwoCircles = (): p.Rule => p.someOf(p.except(circles, p.lastOf(circles, "first")));
