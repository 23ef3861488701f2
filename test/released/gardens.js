import {
  answerSymbols,
  cellPlane,
  certain,
  defineGenre,
  fact,
  fileGrid,
  fileWalls,
  neighboursDiffer,
  oneValuePerRegion,
  rooms,
  sideContacts,
  tokenList,
  urlCells,
  urlWalls,
} from "pencilcheck/core";

// Two planes: the flowers that the author gives, and those that the player plants.
const given = cellPlane("given", "symbols", "clue", 3, " ○△□");
const flowers = cellPlane("flowers", "symbols", "answer", 3, " ○△□");

// A fact of our own: the flower in each cell, whoever put it there.
const garden = fact((scene) => {
  const kinds = scene.table(scene.cols * scene.rows, -1);
  for (let cell = 0; cell < kinds.length; cell++) {
    const kind = scene.plane(given).at(cell) || scene.plane(flowers).at(cell);
    if (kind) kinds.set(cell, kind);
  }
  return kinds;
});

// For a shared rule: whether two rooms start with the same flower.
const sameFlower = (regions, scene) => (a, b) => {
  const kind = garden(scene).at(regions.first(a));
  return kind > 0 && kind === garden(scene).at(regions.first(b));
};

// A rule of our own. More planting cannot mend it, so it is `certain`, and `conflicts` runs it too.
const givenFlowersStay = certain((scene, report) => {
  for (const cell of scene.plane(given).filled().and(scene.plane(flowers).filled()).toArray()) {
    if (scene.plane(given).at(cell) !== scene.plane(flowers).at(cell) && report.cell(cell)) return;
  }
});

// A plain rule. An unfinished board breaks it, so `conflicts` leaves it out.
const everyCellPlanted = (scene, report) => report.cells(garden(scene).filled().not());

export const gardens = defineGenre({
  id: "gardens",
  names: { en: "Gardens", ja: "花壇" },
  description: {
    en: "Plant a flower in every cell. Each room holds one kind, and neighbouring rooms hold different kinds.",
    ja: "すべてのマスに花を植えます。部屋の花は1種類で、隣り合う部屋の花は違う種類です。",
  },
  file: [fileWalls(), fileGrid([given], tokenList(". o t s")), fileGrid([flowers], tokenList(". o t s"))],
  url: [urlWalls(), urlCells([given], { skip: "a", read: (char) => [Number(char)], write: ([kind]) => String(kind) })],
  answer: answerSymbols(flowers, { o: 1, t: 2, s: 3 }),
  rules: [
    ["bkMixed", oneValuePerRegion(rooms, garden)],
    ["bsSameKind", neighboursDiffer(sideContacts(rooms), sameFlower)],
    ["ceReplanted", givenFlowersStay],
    ["ceBare", everyCellPlanted],
  ],
  messages: {
    bkMixed: ["A room holds different flowers.", "部屋に違う花が混ざっています。"],
    bsSameKind: ["Neighbouring rooms hold the same flower.", "隣り合う部屋の花が同じです。"],
    ceReplanted: ["A given flower was replaced."],
    ceBare: ["A cell has no flower."],
  },
});
