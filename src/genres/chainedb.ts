import {
  Clue,
  Mark,
  answerMarks,
  bkNoNum,
  bkNumGe2,
  bkSizeNe,
  certain,
  chainsOf,
  clues,
  cluesGiveSize,
  cornerContacts,
  countWithin,
  defineGenre,
  either,
  fileCluesAndMarks,
  hasNeighbour,
  numberOf,
  numberPlane,
  regionsOf,
  shaded,
  shading,
  urlNumbers,
} from "../core.js";

const black = either(shaded, clues);
const blocks = regionsOf(black);
const chains = chainsOf(black);
const blockNumbers = numberOf(blocks);

/** Only blocks that agree with a clue take part: the others fail another rule. */
const shapesDifferInChain = certain((scene, report) => {
  const regions = blocks(scene);
  const numbers = blockNumbers(scene);
  const chainAt = chains(scene);
  const firstOfShape = new Map<number, number>();
  for (let block = 1; block <= regions.count; block++) {
    const number = numbers.at(block);
    const isFinished = number > 0 ? number === regions.size(block) : regions.closed(block);
    if (number === Clue.none || !isFinished) continue;
    const key = chainAt.at(regions.first(block)) * (regions.count + 1) + regions.kind(block);
    const twin = firstOfShape.get(key);
    if (twin === undefined) firstOfShape.set(key, block);
    else if (report.region(regions, twin) || report.region(regions, block)) return;
  }
});

export const chainedb = defineGenre({
  id: "chainedb",
  names: { en: "Chained Block", ja: "チェンブロ" },
  description: {
    en: "Shade blocks that each hold one clue; clue cells count as shaded. A number is its block's size. Blocks that touch at corners form a chain. Every chain has at least two blocks, and no two of them have the same shape, however they are turned or mirrored.",
    ja: "ヒントを1つずつ含む黒マスのブロックを作ります。ヒントのマスも黒マスです。数字はブロックのマス数です。角で接するブロックは鎖になります。鎖は2つ以上のブロックからなり、回転や裏返しで重なる形を2つ含みません。",
  },
  file: [fileCluesAndMarks(numberPlane("shaded numbers"), shading, { implied: Mark.drawn })],
  url: [urlNumbers()],
  answer: answerMarks(shading, { onClues: Mark.drawn }),
  rules: [
    [bkNumGe2, countWithin(blocks, clues, { max: 1 })],
    ["bsSameShape", shapesDifferInChain],
    [bkNoNum, countWithin(blocks, clues, { min: 1 })],
    [bkSizeNe, cluesGiveSize(blocks)],
    ["bkNoChain", hasNeighbour(cornerContacts(blocks))],
  ],
  messages: {
    bsSameShape: ["A chain holds the same shape twice.", "1つの鎖に同じ形が2つあります。"],
    bkNoChain: ["A block touches no other at a corner.", "ほかのブロックと角で接していないブロックがあります。"],
  },
});
