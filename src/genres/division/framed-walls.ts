// The walls of The Longest, given and drawn, which lie on the frame too.
import * as p from "../../vocabulary.js";

const look: p.Look = { glyphs: { 1: [{ shape: "stroke", turn: 2, weight: 0.16, char: "║═" }] }, grid: "dots" };
export const givenWalls = /* @__PURE__ */ p.plane({ name: "walls", holds: "walls", on: "edges", frame: true, look });
const borders = /* @__PURE__ */ (() => p.plane({ ...p.borders, frame: true }))();

const BITS_PER_CHAR = 5;

/** The inner edges and then those of the frame: as many as fill the characters that the inner ones need, or the rest. */
const edgeBits = (isRest: boolean): p.UrlSection =>
  p.urlPacked(givenWalls, {
    places(size) {
      const [[inner], [all, edgeAt]] = [p.INNER_EDGES(size), p.ALL_EDGES(size)];
      const split = Math.min(BITS_PER_CHAR * Math.ceil(inner / BITS_PER_CHAR), all);
      return isRest ? [all - split, (place) => edgeAt(split + place)] : [split, edgeAt];
    },
  });

/** A URL leaves the frame out if none of it is given. */
function framedWallsInUrl(): p.UrlSection {
  const [head, rest] = [edgeBits(false), edgeBits(true)];
  const hasFrame = (scene: p.Scene): boolean => p.frameEdges(scene).some((edge) => scene.plane(givenWalls).at(edge));
  return {
    read(input) {
      head.read(input);
      if (!hasFrame(input.scene)) {
        if (!/\w/.test(input.peek())) return;
        input.refuseNewLine();
      }
      rest.read(input);
    },
    write: (scene) => head.write(scene) + (hasFrame(scene) ? rest.write(scene) : ""),
  };
}

/** Regions have the frame around them without saying. */
function answerForms(): p.AnswerForms {
  const forms = p.division({ plane: borders }).answer!;
  const regions = p.afterReading(forms.regions, (scene) => {
    for (const edge of p.frameEdges(scene)) scene.plane(borders).set(edge, p.Mark.drawn);
  });
  return { ...forms, regions };
}

export function framedWalls(): p.Layer {
  const token = p.choice(p.table(borders, "0 2 -1"), p.table(givenWalls, "1", 1));
  const simplify = ([mark, given]: readonly number[]): number[] => [
    given ? p.Mark.open : mark & p.Mark.drawn || mark,
    given,
  ];
  return {
    file: p.tokens(token, { frame: true, simplify }),
    url: framedWallsInUrl(),
    answer: answerForms(),
    gestures: p.drawsWalls({ frame: true, given: (scene, edge) => scene.plane(givenWalls).at(edge) > 0 }),
  };
}
