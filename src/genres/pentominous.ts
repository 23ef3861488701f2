import {
  Clue,
  NUMBER_CODE,
  allOf,
  answerDivision,
  answerEntries,
  bdUnused,
  bsSameShape,
  canonOfPiece,
  canonsOf,
  certain,
  cluesOrEntries,
  defineGenre,
  digitOf,
  entriesKeep,
  fileEntries,
  fileGrid,
  fileWallsAndBorders,
  filled,
  holes,
  idsStayJoined,
  neighboursDiffer,
  noneOf,
  not,
  numberPlane,
  numberedAreas,
  readClue,
  sameShape,
  sideContacts,
  sizeWithin,
  urlCells,
  urlWalls,
  wallsSeparate,
  writeClue,
  xClueChanged,
  xRegionParted,
} from "../core.js";

const labels = "FILNPTUVWXYZ";
const names = numberPlane("letters", { name: "letters", max: 11, labels });
const writtenNames = numberPlane("letters", { name: "entries", role: "answer", min: Clue.none, max: 11, labels });
/** In the order of the labels. */
const SHAPES = [
  "3:011110010",
  "5:11111",
  "4:11111000",
  "4:11000111",
  "3:111110",
  "3:111010010",
  "3:101111",
  "3:100100111",
  "3:100110011",
  "3:010111010",
  "4:11110100",
  "3:110010011",
];
const HOLE_IN_URL = 12;

const values = cluesOrEntries(names);
const pieces = numberedAreas(values, { size: 5, cells: not(filled(holes)) });
const canons = canonsOf(pieces);

/** As in pzprjs, a question mark names no shape, so it always fails. */
const lettersNameShapes = certain((scene, report) => {
  const regions = pieces(scene);
  const cells = values(scene).filled().and(regions.members);
  const letters = values(scene);
  const canonOf = canons(scene);
  for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
    const letter = letters.at(cell);
    const piece = regions.at(cell);
    if (regions.size(piece) !== 5 || (letter >= 0 && canonOf(piece) === canonOfPiece(SHAPES[letter]))) continue;
    if (report.cell(cell)) return;
  }
});

const fileClues = fileGrid([names, holes], {
  read: (token) => (token === "*" ? [Clue.none, 1] : [readClue(token), 0]),
  write: ([letter, isHole]) => (isHole ? "*" : writeClue(letter)),
});

const urlClues = urlCells([names, holes], {
  skip: "g",
  read: (char) =>
    char === "." ? [Clue.unknown, 0] : digitOf(char) === HOLE_IN_URL ? [Clue.none, 1] : [digitOf(char), 0],
  write: ([letter, isHole]) =>
    isHole && letter !== Clue.none ? undefined : NUMBER_CODE.write([isHole ? HOLE_IN_URL : letter]),
  limit: "a URL has no place for a letter on a hole",
});

export const pentominous = defineGenre({
  id: "pentominous",
  names: { en: "Pentominous", ja: "ペントミナス" },
  description: {
    en: "Divide the white cells into pentominoes. Two that share a side differ in shape, however they are turned or mirrored. A letter names the shape of its pentomino. Given walls lie between pentominoes.",
    ja: "白マスを5マスずつのペントミノに分けます。辺で接する2つは、回転や裏返しをしても違う形です。文字はそのペントミノの形の名前です。最初からある境界線はペントミノの境目になります。",
  },
  file: [fileClues, fileEntries(writtenNames), fileWallsAndBorders()],
  url: [urlClues, urlWalls({ optional: true })],
  answer: { ...answerDivision(holes), ...answerEntries(writtenNames, names) },
  rules: [
    ["bkSizeLt", sizeWithin(pieces, { min: 5 })],
    ["nmShapeNe", lettersNameShapes],
    [bsSameShape, neighboursDiffer(sideContacts(pieces), sameShape({ size: 5 }))],
    [bdUnused, wallsSeparate(pieces)],
    ["bkSizeGt", sizeWithin(pieces, { max: 5 })],
    [
      xClueChanged,
      allOf(
        entriesKeep(names),
        noneOf(filled(holes), (scene) => values(scene).filled()),
      ),
    ],
    [xRegionParted, idsStayJoined(pieces)],
  ],
  messages: {
    bkSizeLt: ["A region has fewer than five cells.", "領域のマスが5つより少ないです。"],
    nmShapeNe: ["A letter does not name the shape of its pentomino.", "文字がペントミノの形と合いません。"],
    bkSizeGt: ["A region has more than five cells.", "領域のマスが5つより多いです。"],
  },
});
