// The layout of Kin-Kon-Kan: a letter and a number at each end of a beam, around the mirrors.
import * as p from "../../vocabulary.js";
import { SLASH_GLYPHS, slashSymbols } from "./slashes.js";
import { Stroke, strokePlane } from "./stroke-planes.js";

const CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** 1 to 26 are A to Z and 27 to 52 are a to z. The next 52 are the same in another colour. */
export const beamLetters = /* @__PURE__ */ (() => {
  const letter: p.Glyph = { shape: "text", size: 0.46, at: [-0.22, 0] };
  const tinted = Array.from({ length: 52 }, (_, i) => [53 + i, [{ ...letter, tone: "note" }]] as const);
  const look = { glyphs: { "*": [letter], ...Object.fromEntries(tinted) } };
  const labels = `0${(CAPITALS + CAPITALS.toLowerCase()).repeat(2)}`;
  return p.plane({ name: "letters", holds: "letters", on: "outside", storage: "ints", max: 104, labels, look });
})();

export const beamNumbers = /* @__PURE__ */ p.numberPlane("numbers", {
  name: "outside",
  on: "outside",
  look: { glyphs: { "*": [{ shape: "text", size: 0.46, at: [0.2, 0] }] } },
});

export const mirrorPlane = /* @__PURE__ */ strokePlane("mirrors", SLASH_GLYPHS);

/** The letters, and then a number for each. A number without a letter is left out. */
function urlClues(): p.UrlSection {
  const alphabets = ["", "0", "1", "2"].map((prefix, i) => [prefix, p.alphabet(beamLetters, CAPITALS, 26 * i + 1)]);
  const limit = "a URL has no place for a letter without a number, nor for a number above 255";
  const places = (scene: p.Scene): number[] => scene.plane(beamLetters).filled().toArray();
  const numbers = p.runs(p.shortHex(beamNumbers), { skip: "", limit, places });
  return p.inTurn(p.runs(p.choice(...alphabets), { skip: "a" }), { ...numbers, planes: [beamNumbers] });
}

/** The first files have the mirrors in a grid of their own. */
export function beamsAndMirrors(): p.Layer {
  const letter = p.choice(p.positiveToken(beamLetters), "");
  const number = p.choice(p.signedToken(beamNumbers), "");
  const outside = { token: p.choice(".", [letter, ",", number]), url: urlClues() };
  const code = p.table(mirrorPlane, ". 1 + 2");
  const mirrors = p.symbols(mirrorPlane, code, { ...slashSymbols(Stroke.first, Stroke.second), "+": Stroke.none });

  const [cluesAlone, mirrorsAlone] = [p.framed(outside, { file: p.choice(".") }).file, p.tokens(code)];
  const current = p.framed(outside, mirrors);
  const read: p.FileSection["read"] = (input) => {
    cluesAlone.read(input);
    if (!input.atEnd()) mirrorsAlone.read(input);
  };
  return p.since(1, current, { file: { ...current.file, read } });
}
