import {
  answerDivision,
  bdDeadEnd,
  bkSizeGt3,
  defineGenre,
  drawnAreas,
  fileBorders,
  fileGrid,
  filled,
  holes,
  neighboursDiffer,
  noDanglingWall,
  not,
  sameShape,
  sideContacts,
  sizeWithin,
  tokenList,
  urlCells,
} from "../core.js";

const cells = not(filled(holes));
const pieces = drawnAreas((_, enclosed, area) => enclosed.size(area) < 6, cells);

export const heteromino = defineGenre({
  id: "heteromino",
  names: { en: "Heteromino", ja: "ヘテロミノ" },
  description: {
    en: "Divide the white cells into regions of three. Regions that share a side are never the same shape the same way up.",
    ja: "白マスを3マスずつの領域に分けます。辺で接する領域は、形と向きの両方が同じになってはいけません。",
  },
  file: [fileGrid([holes], tokenList(". *")), fileBorders({ frame: true })],
  url: [urlCells([holes], { skip: "a", read: (char) => (char === "7" ? [1] : undefined), write: () => "7" })],
  answer: answerDivision(holes),
  rules: [
    ["bkSizeLt3", sizeWithin(pieces, { min: 3 })],
    ["bkSameTouch", neighboursDiffer(sideContacts(pieces), sameShape({ size: 3, asPlaced: true }))],
    [bkSizeGt3, sizeWithin(pieces, { max: 3 })],
    [bdDeadEnd, noDanglingWall(cells)],
  ],
  messages: {
    bkSizeLt3: ["A region has fewer than three cells.", "領域のマスが3つより少ないです。"],
    bkSameTouch: ["Two regions that touch are the same shape the same way up.", "形も向きも同じ領域が接しています。"],
  },
});
