// Counts for the runs of cells across and down: in blocks, and above and left of the grid.
import * as p from "../../vocabulary.js";

const grey: p.Glyph = { shape: "fill", tone: "grey", char: "" };
const diagonal: p.Glyph = { shape: "stroke", turn: 1, size: 1.4, weight: 0.03 };
export const blocks = p.plane({ name: "blocks", look: { glyphs: { 1: [grey, diagonal] } } });
const countsAt = (name: string, at: [number, number]): p.Plane =>
  p.plane({ name, storage: "ints", look: { glyphs: { "*": [{ shape: "text", size: 0.4, at }] } } });
export const [across, down] = [countsAt("across", [0.22, -0.2]), countsAt("down", [-0.22, 0.22])];
export const outside = p.outsideNumbers({ sides: 2 });

const token = (plane: p.Plane): p.Code => p.choice(p.table(plane, "-1", p.Clue.none), p.decimal(plane));
const short = (plane: p.Plane): p.Code => p.choice(p.digits(plane), ".");
const long = (plane: p.Plane): p.Code => p.digits(plane, 2);
const bothCounts = p.choice(
  [short(down), short(across)],
  ["-", short(down), long(across)],
  ["+", long(down), short(across)],
  ["=", long(down), long(across)],
);
const limit = "a URL has no place for a number above 255, nor for one in a cell that is no block";

const { file } = p.framed(
  { token: p.choice(token(outside), p.table(outside, ".", 0)) },
  { file: p.choice(".", [p.implied(blocks, 1), token(across), ",", token(down)]) },
  { corner: "0" },
);
const url = p.inTurn(
  p.runs(p.sequence(p.implied(blocks, 1), bothCounts), { limit }),
  p.runs(p.choice(short(outside), ["-", long(outside)]), { skip: "", limit }),
);

/** The boards whose text has said that there is no number outside. */
const leftBlank = new WeakSet<p.Scene>();

function noteGiven({ scene }: { scene: p.Scene }): void {
  if (scene.plane(outside).isBlank) leftBlank.add(scene);
}

/** A board of which only the size is known has zeros outside. */
function fillDefaults(scene: p.Scene): void {
  if (leftBlank.has(scene) || ![outside, blocks, p.walls].every((plane) => scene.plane(plane).isBlank)) return;
  for (let place = 0; place < scene.cols + scene.rows; place++) scene.plane(outside).set(place, 0);
}

export const blockCounts: readonly p.Layer[] = [
  { file, url, fillDefaults },
  { file: { planes: [], role: "clue", read: noteGiven, write: () => "" }, url: { read: noteGiven, write: () => "" } },
];
