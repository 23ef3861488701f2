import {
  answerDivision,
  bdDeadEnd,
  bkNoNum,
  bkNumGe2,
  certain,
  countWithin,
  defineGenre,
  drawnAreas,
  fact,
  fileBorders,
  fileNumbers,
  filled,
  hasOneOf,
  letters,
  noDanglingWall,
  urlNumbers,
  type Regions,
  type Rule,
} from "../core.js";

const clueCells = filled(letters);
const areas = drawnAreas(hasOneOf(clueCells));

interface Piece {
  area: number;
  /** From the top left of its box to its letter. */
  offset: number;
}

/** For each letter, the finished areas that hold it and no other clue, in order. */
const piecesByLetter = fact((scene) => {
  const regions = areas(scene);
  const cells = clueCells(scene);
  const counts = regions.tally(cells);
  const clueOf = scene.table(regions.count + 1);
  for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) clueOf.set(regions.at(cell), cell);
  const groups = new Map<number, Piece[]>();
  for (let area = 1; area <= regions.count; area++) {
    const letter = scene.plane(letters).at(clueOf.at(area));
    if (counts.at(area) !== 1 || letter < 0 || !regions.closed(area)) continue;
    if (!groups.has(letter)) groups.set(letter, []);
    groups.get(letter)!.push({ area, offset: clueOf.at(area) - regions.corner(area) });
  }
  return [...groups.values()];
});

function matchFirstOfLetter(matches: (regions: Regions, first: Piece, other: Piece) => boolean): Rule {
  return certain((scene, report) => {
    const regions = areas(scene);
    for (const pieces of piecesByLetter(scene)) {
      for (let i = 1; i < pieces.length; i++) {
        if (matches(regions, pieces[0], pieces[i])) continue;
        if (report.region(regions, pieces[0].area) || report.region(regions, pieces[i].area)) return;
      }
    }
  });
}

const samePosition = matchFirstOfLetter(
  (regions, a, b) =>
    a.offset === b.offset ||
    regions.width(a.area) !== regions.width(b.area) ||
    regions.height(a.area) !== regions.height(b.area),
);

const lettersDifferInShape = certain((scene, report) => {
  const regions = areas(scene);
  const firstOfKind = scene.table(regions.count + 1);
  for (const [{ area }] of piecesByLetter(scene)) {
    const twin = firstOfKind.at(regions.kind(area));
    if (twin === 0) firstOfKind.set(regions.kind(area), area);
    else if (report.region(regions, twin) || report.region(regions, area)) return;
  }
});

export const nikoji = defineGenre({
  id: "nikoji",
  names: { en: "Nikoji", ja: "ニコジ" },
  description: {
    en: "Divide the board into regions with one letter each. Regions with the same letter are exact copies: the same shape, the same way up, with the letter in the same place. Regions with different letters differ in shape, however they are turned or mirrored.",
    ja: "盤面を、文字を1つずつ含む領域に分けます。同じ文字の領域は、形も向きも文字の位置も同じです。違う文字の領域は、回転や裏返しをしても違う形です。",
  },
  file: [fileNumbers(letters), fileBorders()],
  url: [urlNumbers(letters)],
  answer: answerDivision(),
  rules: [
    [bkNoNum, countWithin(areas, clueCells, { min: 1 })],
    ["bkDifferentShape", matchFirstOfLetter((regions, a, b) => regions.congruent(a.area, b.area))],
    ["bkDifferentOrientation", matchFirstOfLetter((regions, a, b) => regions.identical(a.area, b.area))],
    ["bkDifferentPosition", samePosition],
    ["bkDifferentLetters", lettersDifferInShape],
    [bkNumGe2, countWithin(areas, clueCells, { max: 1 })],
    [bdDeadEnd, noDanglingWall()],
  ],
  messages: {
    bkDifferentShape: ["Regions with the same letter differ in shape.", "同じ文字の領域の形が違います。"],
    bkDifferentOrientation: ["Regions with the same letter face different ways.", "同じ文字の領域の向きが違います。"],
    bkDifferentPosition: [
      "Regions with the same letter hold it in different places.",
      "同じ文字の領域で、文字の位置が違います。",
    ],
    bkDifferentLetters: ["Regions with different letters have the same shape.", "違う文字の領域が同じ形です。"],
  },
});
