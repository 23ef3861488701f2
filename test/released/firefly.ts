import {
  Clue,
  answerLines,
  both,
  brNoLine,
  cellPlane,
  certain,
  clues,
  coveredBy,
  defineGenre,
  fileArrowNumbers,
  fileLines,
  filled,
  linesConnected,
  lnBranch,
  lnCross,
  lnDeadEnd,
  noBranch,
  noCrossing,
  noDeadEnd,
  not,
  numberPlane,
  numbers,
  numbersHaveArrows,
  onceDecided,
  segmentsOf,
  someLine,
  someOf,
  steps,
  urlArrowNumbers,
  visited,
  type Rule,
  type Scene,
  type Segment,
} from "pencilcheck/core";

/** The side on which each firefly has its dot. */
const dots = cellPlane("arrows", "fireflies", "clue", 4);
const between = not(clues);
const beams = segmentsOf(steps, clues);

/** No beam fails a test, which is told whether the beam has a dot at its start and at its end. */
function noBeam(isWrong: (beam: Segment, dotAtStart: boolean, dotAtEnd: boolean, scene: Scene) => boolean): Rule {
  return certain((scene, report) => {
    const sides = scene.plane(dots);
    for (const beam of beams(scene)) {
      const dotAtEnd = beam.to >= 0 && sides.at(beam.to) === beam.toSide;
      if (!isWrong(beam, sides.at(beam.from) === beam.fromSide, dotAtEnd, scene)) continue;
      if (beam.cells.some((cell) => report.cell(cell))) return;
    }
  });
}

const turnsMatch = noBeam(({ from, to, turns }, dotAtStart, _, scene) => {
  const number = to < 0 ? Clue.none : scene.plane(numbers).at(dotAtStart ? from : to);
  return number >= 0 && number !== turns;
});

const everyDotShines = certain((scene, report) => {
  const { possible } = steps(scene);
  const sides = scene.plane(dots);
  const cells = clues(scene).and(sides.filled());
  for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
    if (!possible.has(cell, sides.at(cell)) && report.cell(cell)) return;
  }
});

export const firefly = defineGenre({
  id: "firefly",
  names: { en: "Hotaru Beam", ja: "ホタルビーム" },
  description: {
    en: "From each firefly's dot, draw a beam to a side of a firefly that has no dot. Beams neither branch nor cross, and they connect all the fireflies. A number counts the turns of the beam from its dot.",
    ja: "それぞれのホタルの黒点から、ホタルの黒点のない側まで線を引きます。線は枝分かれも交差もせず、すべてのホタルをつなぎます。数字は、その黒点から出る線が曲がる回数です。",
  },
  file: [fileArrowNumbers(numberPlane("circled numbers"), dots), fileLines()],
  url: [urlArrowNumbers()],
  answer: answerLines(),
  rules: [
    [brNoLine, someLine(steps)],
    [lnBranch, noBranch(steps, between)],
    [lnCross, noCrossing(steps, between)],
    ["lcInvDirB", noBeam((_, dotAtStart, dotAtEnd) => dotAtStart && dotAtEnd)],
    ["lcInvDirW", noBeam(({ to }, dotAtStart, dotAtEnd) => to >= 0 && !dotAtStart && !dotAtEnd)],
    ["lcCurveNe", turnsMatch],
    [
      "lcDeadEnd",
      onceDecided(
        steps,
        noBeam(({ to }) => to < 0),
      ),
    ],
    ["lcDivided", linesConnected(steps)],
    [lnDeadEnd, noDeadEnd(steps, between)],
    ["nmNoLine", everyDotShines],
    ["xFireflyAlone", coveredBy(both(clues, not(filled(dots))), visited)],
    ["xNumberWithoutDot", numbersHaveArrows],
    ["xNoFirefly", someOf(clues)],
  ],
  messages: {
    lcInvDirB: ["A beam joins two dots.", "線が黒点どうしを結んでいます。"],
    lcInvDirW: ["A beam starts from no dot.", "黒点から出ていない線があります。"],
    lcCurveNe: ["A number differs from the count of its beam's turns.", "数字が線の曲がる回数と合いません。"],
    lcDeadEnd: ["A beam reaches no firefly.", "ホタルに届かない線があります。"],
    lcDivided: ["The beams are in several pieces.", "線がいくつかに分かれています。"],
    nmNoLine: ["No beam leaves a firefly's dot.", "黒点から線が出ていないホタルがあります。"],
    xFireflyAlone: ["No beam reaches a firefly that has no dot.", "黒点のないホタルに線が届いていません。"],
    xNumberWithoutDot: ["A firefly has a number but no dot.", "数字のあるホタルに黒点がありません。"],
    xNoFirefly: ["The board has no firefly.", "盤面にホタルがいません。"],
  },
});
