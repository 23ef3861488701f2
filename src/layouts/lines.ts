// Layers for lines that are more than a step from cell to cell.
import { Clue, Mark } from "../board/board.js";
import { cellsBeside, frameEdges } from "../board/geometry.js";
import type { Glyph, Look } from "../board/look.js";
import { errorAt } from "../board/place.js";
import * as planes from "../board/planes.js";
import type { Scene } from "../engine/scene.js";
import { answerBridges } from "../formats/answer-bridges.js";
import { answerDivision, answerLines } from "../formats/answer-edges.js";
import type { AnswerForms } from "../formats/answer.js";
import { choice, implied, table } from "../formats/codes.js";
import { fileDrawings, urlDrawings } from "../formats/drawings.js";
import { tokens } from "../formats/file-grid.js";
import { amended, fileBorders } from "../formats/file-sections.js";
import type { FileSection } from "../formats/format.js";
import { answerSegments, fileSegments } from "../formats/segments.js";
import { urlWalls } from "../formats/url-packed.js";
import { CROSSED, drawsDirectedLines } from "../moves/directed.js";
import { drawsLines, type EdgeTest } from "../moves/edges.js";
import { layer, type Layer, type PlaneLayer } from "./layer.js";

/** Lines from cell to cell that may be `Mark.double`. */
export const bridges = /* @__PURE__ */ ((): PlaneLayer<FileSection> => {
  const rail = (y: number, char: string): Glyph => ({ shape: "stroke", at: [0, y], weight: 0.08, char });
  const glyphs = { 1: [rail(0, "─│")], 2: [{ shape: "cross" } as const], 3: [rail(-0.1, "═║"), rail(0.1, "")] };
  const plane = planes.plane({ ...planes.lines, max: Mark.double, look: { glyphs } });
  return layer(plane, { file: tokens(table(plane, "0 1 -1 2")), answer: answerBridges(plane) });
})();

/** Lines from cell to cell, beside a note of the `Direction` in which the player takes each. With `frame`, they may cross it. No move draws one on a `barred` edge, nor a note on a `bare` one. */
export function directedLines({
  frame = false,
  barred,
  bare,
}: { frame?: boolean; barred?: EdgeTest; bare?: EdgeTest } = {}): PlaneLayer<FileSection> {
  const plane = frame ? planes.plane({ ...planes.lines, frame }) : planes.lines;
  const arrow = (turn: number): Glyph[] => [
    { shape: "arrow", turn, size: 0.45, at: [0.16, 0.16], weight: 0.04, upright: true },
  ];
  const look = {
    glyphs: { 1: arrow(6), 2: arrow(2), 3: arrow(4), 4: arrow(0), [CROSSED]: [{ shape: "cross" } as const] },
  };
  const notes = planes.plane({
    name: "pencilArrows",
    holds: "arrows",
    role: "note",
    on: "edges",
    max: CROSSED,
    look,
    frame,
  });
  const letter = table(notes, "u d l r", 1);
  const code = choice(
    table(plane, "0 1 -1"),
    letter,
    [table(plane, "1 -1", 1), letter],
    [table(plane, "-2", Mark.drawn), implied(notes, CROSSED)],
  );
  const gestures = drawsDirectedLines(plane, notes, barred, bare);
  return layer(plane, { file: tokens(code, { frame }), answer: answerLines(plane), gestures });
}

/** Lines from cell to cell, whose file lists the edges of the frame too. Those may be crossed out, but not drawn. */
export function linesWithinFrame(): Layer {
  const grids = tokens(table(planes.lines, "0 1 -1"), { frame: true });
  const file = amended(grids, {
    read(input) {
      grids.read(input);
      const { scene } = input;
      const marks = scene.plane(planes.lines);
      const edge = frameEdges(scene).find((edge) => marks.at(edge) === Mark.drawn);
      if (edge !== undefined) throw errorAt("bad-token", scene, "edges", edge, "a line cannot cross the frame");
    },
  });
  return { file, answer: answerLines(planes.lines) };
}

/** The player's walls, and then lines that are drawn thin to tell them apart. An answer has the parts of `forms`, and grids of edges for each. */
export function wallsAndLines(forms: AnswerForms): [walls: Layer, lines: Layer] {
  const [walls, lines] = [answerDivision(), answerLines(planes.lines)];
  const look: Look = { glyphs: { 1: [{ shape: "stroke", tone: "ink", weight: 0.05 }], 2: [{ shape: "cross" }] } };
  const answer = {
    ...forms,
    horizontalWalls: walls.horizontal,
    verticalWalls: walls.vertical,
    horizontalLines: lines.horizontal,
    verticalLines: lines.vertical,
  };
  return [{ file: fileBorders() }, { file: table(planes.plane({ ...planes.lines, look }), "0 1 -1"), answer }];
}

/** Straight lines between any two corners, in the board's `segments`. */
export const freeSegments: Layer = /* @__PURE__ */ ((): Layer => ({
  file: fileSegments(),
  answer: answerSegments(),
  fillDefaults: ({ extras }) => void (extras.segments ??= []),
}))();

/** The same, where a file names the centre that each was drawn around. `centresOf` gives one also for those that name none. */
export const centredSegments = (centresOf: (scene: Scene) => number[]): Layer => ({
  ...freeSegments,
  file: fileSegments(centresOf),
});

/** Clues that are drawings of lines, question marks or blocks (`Clue.empty`), and then the player's lines among given walls. */
export function drawings(): [clues: PlaneLayer<FileSection>, lines: Layer] {
  const look: Look = {
    glyphs: {
      "*": [
        { shape: "square", tone: "paper", size: 0.86, char: "" },
        { shape: "drawing", size: 0.62, weight: 0.04 },
      ],
      [Clue.unknown]: [{ shape: "text" }],
      [Clue.empty]: [{ shape: "fill" }],
    },
  };
  const plane = planes.plane({ name: "figures", min: Clue.empty, look });
  const { lines, walls } = planes;
  const simplify = ([line, wall]: readonly number[]): number[] => [wall ? line & Mark.drawn : line, wall];
  const barred: EdgeTest = (scene, edge) =>
    scene.plane(walls).at(edge) > 0 ||
    cellsBeside(scene, edge).some((cell) => scene.plane(plane).at(cell) === Clue.empty);
  return [
    layer(plane, {
      file: fileDrawings(plane),
      url: urlDrawings(plane, urlWalls()),
      fillDefaults: ({ extras }) => void (extras.drawings ??= []),
    }),
    {
      file: tokens(choice(table(lines, "0 1 -1"), ["-2", implied(walls, 1)]), { simplify }),
      answer: answerLines(lines),
      gestures: drawsLines({ barred }),
    },
  ];
}
