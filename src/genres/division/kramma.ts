import * as p from "../../vocabulary.js";
import { SPLIT_OFF } from "../split-off.js";
import { drawsCuts } from "./cut-drags.js";
import { fileWithoutDots, urlWithoutDots } from "./dot-free.js";
import { text } from "./kramma.text.js";
import { circles, oneKindEach } from "./straight-cuts.js";

export const kramma = p.defineGenre({
  id: "kramma",
  urlOnlyFlags: "c",
  writtenUrlFlags: "c",
  text,
  splitOff: SPLIT_OFF.kramma,
  layout: [{ url: urlWithoutDots }, circles, { file: fileWithoutDots }, p.borders],
  gestures: drawsCuts(),
  rules: { ...oneKindEach(circles), xCutStops: p.straightThrough(p.drawnWalls, p.innerCorners) },
});
