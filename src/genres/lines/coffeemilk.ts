import * as p from "../../vocabulary.js";
import { text } from "./coffeemilk.text.js";
import { paths } from "./paired-clues.js";

const pearls = p.pearls({ unknown: true });
const [white, black, grey] = [1, 2, 3].map((colour) => p.cellsWith(pearls, colour));
const between = p.not(p.filled(pearls));

/** After a "-", the runs of blanks are those of hexadecimal numbers. */
const [usual, afterDash] = ["a", "g"].map((skip) => p.runs(p.alphabet(pearls, "12.", 1), { skip }));
const url: p.UrlSection = {
  ...usual,
  read: (input) => (input.peek() === "-" && input.take() ? afterDash : usual).read(input),
};

/** A straight line from a white or black circle, to the right or downwards, leads to the same colour or to grey. */
function keepsColour(direction: number): p.Rule[] {
  const leaving = p.leaving(p.steps, direction);
  const stops = p.not(p.both(between, leaving));
  return [white, black].map((own) =>
    p.every(p.both(own, leaving), p.uncounted(p.ofNext(stops, direction, p.howMany(own, grey))), 1),
  );
}

export const coffeemilk = p.defineGenre({
  id: "coffeemilk",
  text,
  layout: [{ file: pearls.file, url }, p.lines],
  gestures: null,
  rules: {
    brNoLine: p.someLine(p.steps),
    lnCross: p.noExits(p.steps, p.Exits.turn | p.Exits.fork, between),
    lcInvalid: p.allOf(...[p.Direction.right, p.Direction.down].flatMap(keepsColour)),
    lcGrayGt: p.atMostOneIn(paths, grey),
    lcBalance: p.every(paths, p.count(white), p.count(black)),
    nmNoLine: p.coveredBy(p.either(white, black), p.visited),
    xLineAstray: p.straightThrough(p.steps, between),
  },
});
