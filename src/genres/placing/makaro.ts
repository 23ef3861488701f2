import * as p from "../../vocabulary.js";
import { sizeIn } from "./typing.js";
import { noEqualAdjacent } from "./equal-neighbours.js";
import { text } from "./makaro.text.js";
import { filledRoomRules } from "./numbered-rooms.js";

const black: p.Glyph = { shape: "fill", tone: "ink" };
const arrow = (turn: number): p.Glyph[] => [black, { shape: "arrow", turn }];
/** 1 to 4 are black cells with an arrow in that `Direction`, and 5 is one without. */
const blocks = p.plane({
  name: "blocks",
  max: 5,
  look: { glyphs: { 1: arrow(6), 2: arrow(2), 3: arrow(4), 4: arrow(0), 5: [black] } },
});

const clues: p.Layer = {
  file: p.choice(p.numbers.file, p.table(blocks, "t b l r #", 1)),
  url: p.runs(
    p.choice(p.digits(p.numbers, 1, 10, 1), ["-", p.digits(p.numbers, 2, 10, 1)], p.alphabet(blocks, "bcdea", 1)),
    { limit: "a URL has a place only for a black cell, or for a number from 1 to 100" },
  ),
};

/** How far the number that an arrow points at exceeds the others beside it. As in pzprjs, a question mark never does. */
const lead =
  (source: p.Fact<p.Values>): p.Measure =>
  (places, scene) => {
    const [cells, values] = [places.cells(), scene.get(source)];
    const directions = scene.plane(blocks).atCells(cells);
    const target = values.atCells(cells.step(directions));
    const others = p.DIRECTIONS.map((way) =>
      directions.equals(way).choose(p.Clue.none, values.atCells(cells.step(way))),
    );
    return p.exact(target.minus(others.reduce((most, next) => most.max(next))), target.differs(p.Clue.none));
  };

const arrows = p.cellsWith(blocks, 1, 4);

export const makaro = p.defineGenre({
  id: "makaro",
  text,
  layout: [p.roomGridAround(blocks, { parted: true }), clues, p.entries(p.numbers, undefined, blocks)],
  gestures: p.writesNumbers({ clues: p.numbers, highest: sizeIn(p.roomsAround(blocks)) }),
  rules: filledRoomRules(blocks, (source) => ({
    nmAdjacent: noEqualAdjacent(source),
    arNotMax: p.allOf(
      p.every(arrows, p.ahead(p.not(p.filled(blocks)), blocks), 1),
      p.every(arrows, lead(source), p.atLeast(1)),
    ),
  })),
});
