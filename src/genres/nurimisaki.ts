import {
  answerMarks,
  both,
  brNoShade,
  clues,
  cluesCountView,
  connected,
  coveredBy,
  cs2x2,
  cu2x2,
  cuDivide,
  defineGenre,
  fact,
  fileNumbers,
  fileShading,
  nmSumViewNe,
  no2x2,
  noneOf,
  not,
  numberPlane,
  regionsOf,
  shadedAroundClues,
  someOf,
  urlNumbers,
  xClueShaded,
} from "../core.js";

const unshaded = not(shadedAroundClues);

/** The cells, shaded or not, with exactly one unshaded neighbour. */
const capes = fact((scene) => {
  const cells = unshaded(scene);
  const sides = [cells.beside(0, -1), cells.beside(0, 1), cells.beside(-1, 0), cells.beside(1, 0)];
  let some = sides[0];
  let several = scene.grid.emptyMask();
  for (const side of sides.slice(1)) {
    several = several.or(some.and(side));
    some = some.or(side);
  }
  return some.without(several);
});

export const nurimisaki = defineGenre({
  id: "nurimisaki",
  names: { en: "Nurimisaki", ja: "ぬりみさき" },
  description: {
    en: "Shade cells so that the unshaded ones stay connected and no 2×2 square is all one colour. The circles are exactly the capes: unshaded cells with one unshaded neighbour. A number counts the unshaded cells in a straight line from its cape, itself included.",
    ja: "白マスがひとつながりになり、同じ色が2×2を埋めないように塗ります。隣の白マスが1つだけの白マスを岬と呼び、丸のマスだけが岬になります。数字は、岬を含めてまっすぐ続く白マスの数です。",
  },
  file: [fileNumbers(numberPlane("circled numbers")), fileShading()],
  url: [urlNumbers()],
  answer: answerMarks(undefined, { onClues: 2 }),
  rules: [
    [brNoShade, someOf(shadedAroundClues)],
    [cs2x2, no2x2(shadedAroundClues)],
    [cuDivide, connected(regionsOf(unshaded))],
    [nmSumViewNe, cluesCountView(unshaded)],
    [cu2x2, no2x2(unshaded)],
    ["circleNotPromontory", coveredBy(clues, capes)],
    ["nonCirclePromontory", coveredBy(both(unshaded, capes), clues)],
    [xClueShaded, noneOf(shadedAroundClues, clues)],
  ],
  messages: {
    circleNotPromontory: [
      "A circle does not have exactly one unshaded neighbour.",
      "丸の隣の白マスがちょうど1つではありません。",
    ],
    nonCirclePromontory: ["A cape lacks a circle.", "丸のないところに岬ができています。"],
  },
});
