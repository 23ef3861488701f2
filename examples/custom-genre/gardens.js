import * as p from "pencilcheck/vocabulary";

// Two planes: the flowers that the author gives, and those that the player plants.
const given = p.cellPlane("given", "symbols", "clue", 3, " ○△□");
const planted = p.cellPlane("flowers", "symbols", "answer", 3, " ○△□");

// The flower in each cell, whoever put it there.
const garden = p.formula((scene) => scene.plane(given).over(scene.plane(planted)));
const flowerOfRoom = p.commonValue(garden, p.filled(garden));

const text = {
  names: { en: "Gardens", ja: "花壇" },
  description: {
    en: "Plant a flower in every cell. Each room holds one kind, and neighbouring rooms hold different kinds.",
    ja: "すべてのマスに花を植えます。部屋の花は1種類で、隣り合う部屋の花は違う種類です。",
  },
  messages: {
    bkMixed: ["A room holds different flowers.", "部屋に違う花が混ざっています。"],
    bsSameKind: ["Neighbouring rooms hold the same flower.", "隣り合う部屋の花が同じです。"],
    ceReplanted: ["A given flower was replaced."],
    ceBare: ["A cell has no flower."],
  },
};

export const gardens = p.defineGenre({
  id: "gardens",
  text,
  layout: [
    p.walls,
    { file: p.table(given, ". o t s"), url: p.runs(p.alphabet(given, "123", 1), { skip: "a" }) },
    p.symbols(planted, p.table(planted, ". o t s"), { o: 1, t: 2, s: 3 }),
  ],
  rules: {
    bkMixed: p.oneValuePerRegion(p.rooms, garden),
    bsSameKind: p.allDiffer(p.touching(p.rooms), flowerOfRoom),
    ceReplanted: p.every(p.both(p.filled(given), p.filled(planted)), p.value(planted), p.value(given)),
    ceBare: p.coveredBy(p.allCells, p.filled(garden)),
  },
});
