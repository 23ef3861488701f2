import {
  Clue,
  Exits,
  answerLines,
  bkPlNum,
  bkSepNum,
  countWithin,
  defineGenre,
  digits,
  fact,
  fileGrid,
  fileLines,
  fileNumbers,
  fileWalls,
  filled,
  letters,
  lnBranch,
  lnCross,
  noBranch,
  noCrossing,
  noExits,
  onceDecided,
  oneRegionPerValue,
  oneValuePerRegion,
  pathsOf,
  pencil,
  rooms,
  steps,
  tokenList,
  urlCells,
  urlWalls,
} from "../core.js";

const paths = pathsOf(steps);
const starts = filled(letters);

/** Where the letters stand after moving. One moves only along a line with two ends, of which it alone holds one. */
const moved = fact((scene) => {
  const given = scene.plane(letters);
  const regions = paths(scene);
  const ends = steps(scene).withExits(Exits.one);
  const endCounts = regions.tally(ends);
  const firstEnds = scene.table(regions.count + 1, -1);
  const result = given.over(given);
  for (let end = ends.next(0); end >= 0; end = ends.next(end + 1)) {
    const path = regions.at(end);
    const other = firstEnds.at(path);
    firstEnds.set(path, end);
    if (other < 0 || endCounts.at(path) !== 2 || starts(scene).has(end) === starts(scene).has(other)) continue;
    result.set(end, given.at(other));
    result.set(other, given.at(end));
  }
  return result;
});

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

const urlLetters = urlCells([letters], {
  skip: "a",
  read(char, input) {
    if (char === "-") return [37 + input.takeDigits(1, 36)];
    return char === "." ? [Clue.unknown] : ALPHABET.includes(char) ? [1 + ALPHABET.indexOf(char)] : undefined;
  },
  write([letter]) {
    if (letter === Clue.unknown) return ".";
    return letter <= 36
      ? ALPHABET[letter - 1]
      : digits(letter - 37, 1, 36)
          ?.toUpperCase()
          .replace(/^/, "-");
  },
  limit: "a URL has a place only for the letters from 1 to 72",
});

export const kaero = defineGenre({
  id: "kaero",
  names: { en: "Return Home", ja: "お家に帰ろう" },
  description: {
    en: "Move letters along lines that neither branch, cross nor pass through another letter. Afterwards every room holds one kind of letter, and each kind is in one room.",
    ja: "文字を線に沿って動かします。線は枝分かれも交差もせず、ほかの文字も通りません。動かした後、どの部屋にも1種類の文字が入り、同じ文字は1つの部屋に集まります。",
  },
  file: [fileNumbers(letters), fileGrid([pencil], tokenList(". + - = %")), fileWalls(), fileLines()],
  url: [urlWalls(), urlLetters],
  answer: answerLines(),
  rules: [
    [lnBranch, noBranch(steps)],
    [lnCross, noCrossing(steps)],
    ["nmConnected", countWithin(paths, starts, { max: 1 })],
    ["laOnNum", noExits(steps, Exits.any & ~Exits.one, starts)],
    [bkPlNum, onceDecided(steps, oneValuePerRegion(rooms, moved))],
    [
      bkSepNum,
      onceDecided(
        steps,
        oneRegionPerValue(rooms, moved, (scene) => moved(scene).between(0)),
      ),
    ],
    [
      "bkNoNum",
      onceDecided(
        steps,
        countWithin(rooms, (scene) => moved(scene).filled(), { min: 1 }),
      ),
    ],
    ["laIsolate", countWithin(paths, starts, { min: 1 })],
  ],
  messages: {
    nmConnected: ["A line joins two letters.", "線が2つの文字をつないでいます。"],
    laOnNum: ["A line passes through a letter.", "線が文字を通り抜けています。"],
    bkNoNum: ["No letter ends up in a room.", "文字が1つも入らない部屋があります。"],
    laIsolate: ["A line starts from no letter.", "文字から出ていない線があります。"],
  },
});
