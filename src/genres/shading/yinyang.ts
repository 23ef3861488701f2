import * as p from "../../vocabulary.js";
import { text } from "./yinyang.text.js";

const [WHITE, BLACK] = [1, 2];
const given = p.pearls();

const circle = (tone: p.Glyph["tone"]): p.Glyph[] => [{ shape: "circle", tone, size: 0.48 }];
const look: p.Look = { glyphs: { [WHITE]: circle("paper"), [BLACK]: circle("shade") } };
const plane = p.plane({ name: "circles", role: "answer", max: BLACK, look });
const file = p.choice(p.table(plane, ". 1 2"), p.table(p.pencil, "+ - = % c", 1));
const simplify = ([colour, note]: readonly number[]): number[] => [colour, colour ? 0 : note];
const symbols = { 1: WHITE, 2: BLACK, "○": WHITE, "●": BLACK, "+": WHITE, "#": BLACK, W: WHITE, B: BLACK };

const placed = (colour: number): p.Fact<p.Mask> => p.marked(plane, colour);
const coloured = (colour: number): p.Fact<p.Mask> =>
  p.either(p.cellsWith(given, colour), p.except(placed(colour), p.filled(given)));
const [white, black] = [coloured(WHITE), coloured(BLACK)];

export const yinyang = p.defineGenre({
  id: "yinyang",
  text,
  layout: [given, { ...p.symbols(plane, file, symbols, given), file: p.tokens(file, { simplify }) }],
  rules: {
    ms2x2: p.no2x2(black),
    mu2x2: p.no2x2(white),
    msDivide: p.connected(black),
    muDivide: p.connected(white),
    ceNoNum: p.coveredBy(p.not(white), black),
    xClueChanged: p.noneOf(p.either(p.both(placed(WHITE), black), p.both(placed(BLACK), white))),
  },
});
