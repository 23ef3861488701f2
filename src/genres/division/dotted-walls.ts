// The given walls of Voxas, which may bear a dot.
import * as p from "../../vocabulary.js";

export const [WALL, BLACK, GREY, WHITE] = [1, 2, 3, 4];

const wall: p.Glyph = { shape: "stroke", turn: 2, weight: 0.12 };
const withDot = (tone: p.Glyph["tone"], char: string): p.Glyph[] => [wall, { shape: "circle", tone, size: 0.32, char }];

export const dottedWalls = /* @__PURE__ */ (() =>
  p.plane({
    name: "dottedWalls",
    on: "edges",
    frame: false,
    max: WHITE,
    look: {
      glyphs: {
        [WALL]: [wall],
        [BLACK]: withDot("ink", "●●"),
        [GREY]: withDot("grey", "◍◍"),
        [WHITE]: withDot("paper", "○○"),
      },
    },
  }))();

export const givenWalls = /* @__PURE__ */ p.linksWith(dottedWalls, WALL, BLACK, GREY, WHITE);

/** The same as links between corners. */
export const givenAlong = /* @__PURE__ */ p.formula((scene) => scene.plane(dottedWalls).links(0b11110, scene.corners));

/** A file has them in one grid with the player's walls, where a minus sign is the mark "no wall". */
export function dottedWallsAndBorders(): p.Layer {
  const token = p.choice(p.table(p.borders, "0 5 -0 -5"), [
    p.table(p.borders, { "": p.Mark.open, "-": p.Mark.ruledOut }),
    p.alphabet(dottedWalls, "1234", WALL),
  ]);
  const simplify = ([mark, given]: readonly number[]): number[] => [given ? mark & p.Mark.ruledOut : mark, given];
  return {
    ...p.borders,
    file: p.tokens(token, { simplify }),
    url: p.runs(p.takingInBlanks(dottedWalls, ["0123", "5678", "abcd"], WALL), { places: p.listInnerEdges }),
    gestures: p.drawsWalls({ given: p.across(givenWalls) }),
  };
}
