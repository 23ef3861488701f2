// The clues of a board of ice, with a way in and a way out through its frame.
import * as p from "../../vocabulary.js";

export const ice = /* @__PURE__ */ p.plane({ name: "ice", look: { glyphs: { 1: [{ shape: "fill", tone: "ice" }] } } });

/** A line does not branch, crosses itself only on ice, and does not turn there. */
export function slidesOnIce(
  links: p.Fact<p.Links>,
  cells: p.Fact<p.Mask>,
  icy: p.Fact<p.Mask>,
): Record<string, p.Rule> {
  return {
    lnBranch: p.noExitsUnlessCrossing(links, p.Exits.three, cells, icy),
    lnCrossExIce: p.noCrossing(links, p.not(icy)),
    lnCurveOnIce: p.noExitsUnlessCrossing(links, p.Exits.turn, icy),
  };
}

/** An arrow across an edge points up or left, or else down or right. */
export const BACK = 1;
export const FORTH = 2;

export const arrows = /* @__PURE__ */ p.plane({
  name: "arrows",
  on: "edges",
  max: FORTH,
  frame: true,
  look: { glyphs: { [BACK]: [{ shape: "arrow", turn: 4, size: 0.7 }], [FORTH]: [{ shape: "arrow", size: 0.7 }] } },
});

/** For a place in the list of `frameEdges`: the `Direction` that leads into the board. */
export function inwardAt({ cols, rows }: p.Scene, place: number): number {
  if (place < 2 * cols) return place < cols ? p.Direction.down : p.Direction.up;
  return place < 2 * cols + rows ? p.Direction.right : p.Direction.left;
}

const arrowFor = (direction: number): number => (direction & 1 ? BACK : FORTH);

/** The places in the list of `frameEdges` whose arrows lead in, and those whose arrows lead out. */
export const doorsOf = /* @__PURE__ */ p.fact((scene): [ins: number[], outs: number[]] => {
  const doors: [number[], number[]] = [[], []];
  const [values, edges] = [scene.plane(arrows), p.frameEdges(scene)];
  for (let place = 0; place < edges.length; place++) {
    const arrow = values.at(edges[place]);
    if (arrow) doors[arrow === arrowFor(inwardAt(scene, place)) ? 0 : 1].push(place);
  }
  return doors;
});

/** Returns whether the two are now the only ways through the frame. */
function setDoors(scene: p.Scene, wayIn: number, wayOut: number): boolean {
  const edges = p.frameEdges(scene);
  if (wayIn === wayOut || !(wayIn in edges && wayOut in edges)) return false;
  const values = scene.plane(arrows);
  values.set(edges[wayIn], arrowFor(inwardAt(scene, wayIn)));
  values.set(edges[wayOut], arrowFor(p.opposite(inwardAt(scene, wayOut))));
  return edges.every((edge, place) => place === wayIn || place === wayOut || !values.at(edge));
}

const BAD_DOORS = "there must be one way in and another one out, on the frame";

function writtenDoors(scene: p.Scene): number[] {
  const [ins, outs] = doorsOf(scene);
  if (ins.length === 1 && outs.length === 1) return [ins[0], outs[0]];
  throw p.errorAt("cannot-write", scene, "edges", p.frameEdges(scene)[ins[1] ?? outs[1] ?? 0], BAD_DOORS);
}

const innerEdgeCount = (scene: p.Scene): number => p.INNER_EDGES(scene)[0];

/** Both formats number the two ways: a file before the sections of its other clues, and a URL after them. */
export function withDoors(sections: readonly p.FileSection[], url: p.UrlSection): p.Layer {
  const file: p.FileSection = {
    planes: [...sections.flatMap(({ planes }) => planes), arrows],
    role: "clue",
    read(input) {
      const [wayIn, wayOut] = ["the way in", "the way out"].map(
        (what) => input.takeNumbers(1, what, 2 ** 26)[0] - innerEdgeCount(input.scene),
      );
      for (const section of sections) section.read(input);
      if (!setDoors(input.scene, wayIn, wayOut)) throw input.error("bad-token", BAD_DOORS);
    },
    write: (scene) =>
      [
        ...writtenDoors(scene).map((place) => `${place + innerEdgeCount(scene)}\n`),
        ...sections.map((section) => section.write(scene)),
      ].join(""),
  };
  const doors: p.UrlSection = {
    read(input) {
      const [wayIn, wayOut] = ["before the way in", "before the way out"].map((where) => {
        input.expect("/", where);
        if (input.peek() === "-") throw input.error("bad-token", BAD_DOORS);
        return input.takeNumber(where);
      });
      if (!setDoors(input.scene, wayIn, wayOut)) throw input.error("bad-token", BAD_DOORS);
    },
    write: (scene) => `/${writtenDoors(scene).join("/")}`,
  };
  const fillDefaults = (scene: p.Scene): void => {
    if (scene.plane(arrows).isBlank) setDoors(scene, 0, scene.cols < 3 ? scene.cols : 2);
  };
  return { file, url: p.inTurn(url, doors), fillDefaults };
}

/** Lines through the frame. In a grid of directions or a path, the step through the way in may go without saying. */
export const linesThroughDoors = /* @__PURE__ */ ((): p.Layer & p.Plane => {
  const lines = p.directedLines({ frame: true });
  function drawWayIn(scene: p.Scene): void {
    const edges = p.frameEdges(scene);
    for (const place of doorsOf(scene)[0]) scene.plane(lines).set(edges[place], p.Mark.drawn);
  }
  const [directions, path] = ["directions", "path"].map((part) => p.afterReading(lines.answer![part], drawWayIn));
  return { ...lines, answer: { ...lines.answer, directions, path } };
})();
