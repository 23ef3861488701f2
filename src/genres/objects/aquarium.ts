import * as p from "../../vocabulary.js";
import { text } from "./aquarium.text.js";
import { linesCount } from "./counts.js";
import { depthOf, spilling, surface } from "./water-levels.js";

const look: p.Look = {
  glyphs: { 1: [{ shape: "fill", tone: "ice", char: "#" }], 2: [p.EMPTY_DOT] },
};
const water = p.plane({ name: "shading", holds: "shading", role: "answer", max: 2, look });
const counts = p.outsideNumbers({ sides: 2, ticked: true });
const slash: p.UrlSection = { read: (input) => input.expect("/", "before its numbers"), write: () => "/" };

const pools = p.regionsOf(p.shaded, p.unwalled);

export const aquarium = p.defineGenre({
  id: "aquarium",
  text,
  layout: [p.flag("r"), p.walls, { url: slash }, p.framed(counts, p.marks(water))],
  rules: {
    brNoShade: p.someOf(p.shaded),
    csNoSupport: p.noneOf(spilling),
    csNoLevel: p.whenFlag("r", p.every(pools, depthOf(surface), p.atMost(0)), false),
    bkNoLevel: p.whenFlag("r", p.every(p.rooms, depthOf(p.unshaded), p.atMost(-1))),
    exShadeNe: linesCount(counts, p.shaded),
  },
});
