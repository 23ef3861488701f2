import * as p from "../../vocabulary.js";
import { text } from "./tapa.text.js";

function listsRuns(clue: number, ring: number): boolean {
  const bits = ring.toString(2).padStart(8, "0");
  const gap = Math.max(bits.indexOf("0"), 0);
  const runs = (bits.slice(gap) + bits.slice(0, gap)).match(/1+/g) ?? [];
  return p.listsLengths(
    clue,
    runs.map((run) => run.length),
  );
}

export const tapa = p.defineGenre({
  id: "tapa",
  text,
  layout: [p.oneGrid(p.runLengths), p.pencilLines],
  rules: {
    brNoShade: p.someOf(p.shaded),
    cs2x2: p.no2x2(p.shaded),
    ceTapaNe: p.every(p.clues, p.ringFits(p.shaded, listsRuns), 1),
    csDivide: p.connected(p.shaded),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
