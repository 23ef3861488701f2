import {
  Clue,
  answerMarks,
  both,
  brNoShade,
  cellsWith,
  connected,
  csAdjacent,
  cuDivideRB,
  defineGenre,
  digitOf,
  digits,
  distinctInLines,
  fileNumbers,
  filePencilLines,
  fileShading,
  nmDupRow,
  noneAdjacent,
  not,
  numbers,
  regionsOf,
  shaded,
  someOf,
  urlCells,
  valuesOf,
  type Fact,
  type Mask,
  type Rule,
} from "../core.js";

const unshaded = not(shaded);

/** Among the unshaded cells of `cells`. */
const noRepeats = (cells: Fact<Mask>): Rule => distinctInLines(valuesOf(numbers), both(unshaded, cells));

/** Every cell has a code, in base 36. */
const urlEveryCell = urlCells([numbers], {
  read(char, input) {
    if (char === "-") return [input.takeDigits(2, 36)];
    return [char === "." ? Clue.none : char === "@" || char === "%" ? Clue.unknown : digitOf(char)];
  },
  write([number]) {
    if (number < 0) return number === Clue.none ? "." : "@";
    return digits(number, 1, 36) ?? digits(number, 2, 36)?.replace(/^/, "-");
  },
  limit: "a URL has no place for a number above 1295",
});

export const hitori = defineGenre({
  id: "hitori",
  names: { en: "Hitori", ja: "ひとりにしてくれ" },
  description: {
    en: "Shade cells so that no unshaded number repeats in a row or a column. Shaded cells never share a side, and the unshaded cells stay connected.",
    ja: "どの行と列でも、白マスの数字が重ならないように塗ります。黒マスは辺で接さず、白マスはひとつながりになります。",
  },
  file: [fileNumbers(), fileShading(), filePencilLines()],
  url: [urlEveryCell],
  answer: answerMarks(),
  rules: [
    [brNoShade, someOf(shaded)],
    [csAdjacent, noneAdjacent(shaded)],
    [cuDivideRB, connected(regionsOf(unshaded))],
    [nmDupRow, noRepeats(cellsWith(numbers, 1, Infinity))],
    ["xZeroRepeats", noRepeats(cellsWith(numbers, 0))],
  ],
  messages: { xZeroRepeats: ["A zero repeats in a row or a column.", "行か列で0が重なっています。"] },
});
