import * as p from "../../vocabulary.js";
import { text } from "./kaero.text.js";
import { moveRules } from "./moving.js";

const [DIGITS, CAPITALS] = ["0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const letterCode = p.choice(p.table(p.letters, ".", p.Clue.unknown), p.alphabet(p.letters, CAPITALS + DIGITS, 1), [
  "-",
  p.choice(p.alphabet(p.letters, DIGITS + CAPITALS, 37), p.digits(p.letters, 1, 36, 37)),
]);
const url = p.runs(letterCode, { skip: "a", limit: "a URL has a place only for the letters from 1 to 72" });

const [oneMoveEach, laIsolate] = moveRules(p.letters);
const moved = p.moved(p.letters);

export const kaero = p.defineGenre({
  id: "kaero",
  text,
  layout: [{ file: p.letters.file }, p.pencilMarks(". + - = %"), p.walls, { url }, p.lines],
  gestures: null,
  aids: [p.showsMoved(p.letters)],
  rules: {
    ...oneMoveEach,
    bkPlNum: p.oneValuePerRegion(p.rooms, moved),
    bkSepNum: p.oneRegionPerValue(p.rooms, moved, p.numberedIn(moved)),
    bkNoNum: p.eachHolds(p.rooms, p.filled(moved)),
    laIsolate,
  },
});
