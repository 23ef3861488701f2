// Numbers that each stand on a white or a black cell.
import * as p from "../../vocabulary.js";

/** 1 where a clue's cell is black. */
export const blackClues = /* @__PURE__ */ p.plane({
  name: "black",
  look: { glyphs: { 1: [{ shape: "fill", tone: "ink" }] } },
});

/** In a URL: twice the number, or 0 for a question mark, and 1 more on black. */
const doubled = (): p.Code =>
  p.recoded(
    [blackClues, p.numbers],
    p.anyHex,
    (sum) => (sum < 0 ? undefined : [sum & 1, sum >> 1 || p.Clue.unknown]),
    ([black, number]) => 2 * Math.max(number, 0) + black,
  );

export const tonedNumbers = /* @__PURE__ */ ((): p.Layer => {
  const number = p.signedToken(p.numbers);
  // A colour means nothing without a clue.
  const simplify = ([black, clue]: readonly number[]): number[] => [clue === p.Clue.none ? 0 : black, clue];
  return {
    file: p.tokens(p.choice(".", [p.digits(blackClues, 1, 2), ",", number]), { simplify }),
    url: p.runs(doubled(), { limit: "a URL has no place for a 0, a number above 563175 or a colour without a clue" }),
  };
})();
