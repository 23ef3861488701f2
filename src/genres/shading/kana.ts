// A katakana in each cell.
import * as p from "../../vocabulary.js";

const SYLLABLES =
  "アイウエオカキクケコガギグゲゴサシスセソザジズゼゾタチツテトダヂヅデドナニヌネノ" +
  "ハヒフヘホバビブベボパピプペポマミムメモヤユヨラリルレロワヰヱヲ";
/** The editor of pzprjs leaves one of these where a syllable was only half typed. */
const CONSONANTS = "bcdfghjkmprstwyz";
const LABELS = `ーン${SYLLABLES}${CONSONANTS}`;

/** The values of "ー" and "ン". */
export const [LONG_VOWEL, NASAL] = [0, 1];

const plane = p.numberPlane("letters", { name: "letters", min: -1, max: LABELS.length - 1, labels: LABELS });

/** Each character with its value. Of two for one value, the first is written. */
const SPELLINGS: [string, number][] = [["n", NASAL], ...[...LABELS].map((char, i): [string, number] => [char, i])];

/** A URL numbers the Latin letters from 0, and after them the katakana from "ア" on, as Unicode does. */
function hexOf(char: string): string {
  if (char === LABELS[LONG_VOWEL]) return ".";
  const number = char <= "z" ? parseInt(char, 36) - 10 : 26 + char.charCodeAt(0) - "ア".charCodeAt(0);
  return (number < 16 ? "" : "-") + number.toString(16);
}

const url = p.table(plane, Object.fromEntries(SPELLINGS.map(([char, value]) => [hexOf(char), value])));

const valuesByCode = new Map(
  [...SPELLINGS, ["-", LONG_VOWEL] as const, [".", p.Clue.none] as const].map(([char, value]) => [
    char.charCodeAt(0),
    value,
  ]),
);

/** A line for each row, with nothing between its characters. */
const file: p.FileSection = {
  planes: [plane],
  role: "clue",
  read(input) {
    const { cols, rows } = input.scene;
    const letters = input.scene.plane(plane);
    for (let row = 0; row < rows; row++) {
      const line = input.takeLine("the last row of letters");
      if (line.length !== cols) throw input.error("bad-row", `the row has ${line.length} characters, expected ${cols}`);
      for (let col = 0; col < cols; col++) {
        const value = valuesByCode.get(line.charCodeAt(col));
        if (value === undefined)
          throw input.error("bad-token", `bad clue in column ${col + 1}: not a full-size katakana of this genre`);
        letters.set(row * cols + col, value);
      }
    }
  },
  write(scene) {
    const { cols, rows } = scene;
    const letters = scene.plane(plane);
    const lineOf = (row: number): string =>
      Array.from({ length: cols }, (_, col) => LABELS[letters.at(row * cols + col)] ?? ".").join("");
    return Array.from({ length: rows }, (_, row) => `${lineOf(row)}\n`).join("");
  },
};

export const kana = p.layer(plane, { file, url });
