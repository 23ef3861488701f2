// Through the public entries, as a user's genre would.
import { check, genres } from "pencilcheck";
import * as core from "pencilcheck/core";
import { nurikabe } from "pencilcheck/genres/nurikabe";
import { toSvg } from "pencilcheck/svg";
import * as p from "pencilcheck/vocabulary";
import { describe, expect, test } from "vitest";
import { gardens } from "../examples/custom-genre/gardens.js";
import { EXAMPLE, codesOf } from "./support/fixtures.js";

const { createChecker, defineGenre, regionsOf, shaded } = core;
const blocks = regionsOf(shaded);

/** Nurikabe's formats with rules of our own. */
function checkerWith(...rules) {
  const entries = rules.map((rule, i) => [`own${i}`, rule]);
  return createChecker([
    defineGenre({
      ...nurikabe,
      rules: entries,
      messages: Object.fromEntries(entries.map(([code]) => [code, ["Own."]])),
    }),
  ]);
}
const BOARD = "pzprv3/nurikabe/3/4/# # . #/# . 3 #/. . # #/";

describe("the example genre", () => {
  const checker = createChecker([...genres, gardens]);
  const link = "https://puzz.link/p?gardens/3/1/81b";

  test.each([
    ["..t", ["ceBare"]],
    [".ot", []],
    [".st", ["bkMixed"]],
    [".oo", ["bsSameKind"]],
    ["tot", ["ceReplanted"]],
  ])("%s", (row, codes) => {
    expect(codesOf(checker.check(link, { answer: [row], all: true }).failures)).toEqual(codes);
    expect(codesOf(checker.conflicts(link, { answer: [row] }))).toEqual(codes.filter((code) => code !== "ceBare"));
  });

  test("is read, written, worded and drawn like any other", () => {
    expect(checker.toUrl(checker.parse(checker.toFile(checker.parse(link))))).toBe(link);
    expect(checker.message("bkMixed", { genre: "gardens", lang: "ja" })).toContain("花");
    expect(checker.message("ceBare", { lang: "ja" })).toBe("A cell has no flower.");
    expect(toSvg(checker.parse(link))).toContain(">○<");
    expect(() => check(link)).toThrow(/unknown genre/);
  });
});

test("everyRegion tells a test the box, the filtered count and the clue", () => {
  const seen = [];
  const record = (region) => seen.push(region) && region.width > 1;
  const rule = core.everyRegion(regionsOf(core.not(shaded)), record, {
    filter: core.not(core.clues),
    numbers: core.numbers,
  });
  expect(checkerWith(rule).check("pzprv3/nurikabe/2/4/. 5 # ./. # # -/").failures).toEqual([
    { code: "own0", cells: [3, 7], edges: [] },
  ]);
  expect(seen).toEqual([
    { width: 2, height: 2, count: 2, number: 5 },
    { width: 1, height: 2, count: 1, number: -2 },
  ]);
});

test("a fact is computed once a check, and only if asked for", () => {
  let calls = 0;
  const counted = core.fact(() => ++calls);
  const checker = checkerWith(core.noneOf(shaded), counted, counted);
  checker.check(BOARD);
  expect(calls).toBe(0);
  checker.check(BOARD, { all: true });
  expect(calls).toBe(1);
});

test("a rule may run checks of its own, even ones that grow the memory or throw", () => {
  const checker = checkerWith((scene, report) => {
    const regions = blocks(scene);
    expect(regions.cells(regions.at(3))).toEqual([11, 10, 7, 3]);
    expect(check(EXAMPLE).complete).toBe(true);
    expect(check("kuroclone/2048/2048", { all: true, locate: false }).failcode).toBe("bkUnitNe2");
    expect(() => check("pzprv3/nurikabe/1/1/x/")).toThrow(/"x"/);
    expect(blocks(scene)).toBe(regions);
    report.region(regions, regions.at(3));
  });
  expect(checker.check(BOARD).failures[0].cells).toEqual([3, 7, 10, 11]);
});

test("a rule that throws, or reports nonsense, harms no later check", () => {
  const fail = () => {
    throw new Error("mine");
  };
  expect(() => checkerWith(fail).check(BOARD)).toThrow("mine");
  expect(() => checkerWith((_, report) => report.cell(12)).check(BOARD)).toThrow(RangeError);
  expect(() => checkerWith((scene) => blocks(scene).congruent(1, 3)).check(BOARD)).toThrow(RangeError);
  expect(() => checkerWith((scene) => scene.plane(core.pearls)).check(BOARD)).toThrow(/no plane "pearls"/);
  expect(check(EXAMPLE).complete).toBe(true);
});

test("defineGenre refuses a code without a message, or twice", () => {
  const rule = core.noneOf(shaded);
  expect(() => defineGenre({ ...nurikabe, rules: [["odd", rule]] })).toThrow(/odd has no message/);
  expect(() =>
    defineGenre({
      ...nurikabe,
      rules: [
        [core.cs2x2, rule],
        [core.cs2x2, rule],
      ],
    }),
  ).toThrow(/twice/);
});

test("a blank that the player can still fill breaks no rule under conflicts", () => {
  const entries = p.entries(p.numbers);
  const rules = {
    filled: p.coveredBy(p.allCells, p.filled(entries)),
    small: p.coveredBy(p.allCells, p.cellsWith(entries, 1, 2)),
    positive: p.every(p.allCells, p.value(entries), p.atLeast(1)),
    unlike: p.noLinks(p.equalNeighbours(entries)),
  };
  const text = {
    ...nurikabe,
    flags: undefined,
    messages: Object.fromEntries(Object.keys(rules).map((code) => [code, ["Own."]])),
  };
  const checker = createChecker([p.defineGenre({ id: "own", text, layout: [p.numbers, entries], rules })]);
  expect(codesOf(checker.check("own/3/1", { answer: ["1.."], all: true }).failures)).toEqual(Object.keys(rules));
  expect(checker.conflicts("own/3/1", { answer: ["1.."] })).toEqual([]);
  expect(codesOf(checker.conflicts("own/3/1", { answer: ["33."] }))).toEqual(["small", "unlike"]);
});

describe("a slip in a genre never makes a rule that always passes", () => {
  const text = { names: nurikabe.names, description: nurikabe.description, messages: { own: ["Own."] } };
  const failcodeBy = (own, size = "3/1") =>
    createChecker([p.defineGenre({ id: "own", text, layout: [p.numbers, p.shading], rules: { own } })]).check(
      `own/${size}`,
      { answer: ["#.#"] },
    ).failcode;

  test.each([[undefined], [[1, 2]], ["2"], [{}], [{ most: 1 }], [{ max: undefined }], [NaN]])(
    "the bound %j",
    (bound) => {
      expect(() => p.every(blocks, p.size, bound)).toThrow(/a bound is/);
      expect(() => p.where(blocks, p.size, bound)).toThrow(/a bound is/);
    },
  );

  test("what is no rule, relation or flag", () => {
    for (const slip of [p.noneAdjacent, p.shaded])
      for (const rule of [slip, p.allOf(slip)]) expect(() => failcodeBy(rule)).toThrow(/where a rule should/);
    expect(() => p.everyClue(p.size, p.atMost(1))).toThrow(/relation/);
    expect(() => failcodeBy(p.whenFlag("f", p.noneOf(shaded)))).toThrow(/flag/);
  });

  test.each([
    (scene) => scene.cols === 3,
    (scene) => scene.grid.rows === 1,
    (scene) => scene.get(blocks).count === 2,
    (scene) => scene.get(shaded).count() === 2,
    (scene) => scene.plane(p.numbers).length === 3,
    (scene) => scene.answerParts.includes("shading"),
    (scene) => {
      try {
        return scene.get(shaded).has(0);
      } catch {
        return false;
      }
    },
  ])("a formula that asks %s", (asks) => {
    const cells = p.formula((scene) => (asks(scene) ? scene.grid.all : scene.grid.emptyMask()));
    expect(failcodeBy(p.noneOf(cells))).toBe("own");
  });

  test("a condition that grows the memory, or gives any true value", () => {
    const grows = () => check("kuroclone/2048/2048", { locate: false }).failcode;
    expect(failcodeBy(p.onlyIf(grows, p.noneOf(shaded)))).toBe("own");
  });
});

test.each([
  ["#..", ["own", "other"]],
  ["##.", ["own"]],
  ["...", ["other", "own"]],
  ["###", ["own"]],
])("againUnder gives a code once, in the place of the first of its rules that fails: %s", (row, codes) => {
  const shadedCount = (bound) => p.every(p.rowsOf(p.allCells), p.count(p.shaded), bound);
  const genre = p.defineGenre({
    id: "twice",
    text: { names: { en: "Twice" }, description: { en: "Twice." }, messages: { own: ["Own."], other: ["Other."] } },
    layout: [p.shading],
    rules: { own: shadedCount(0), other: shadedCount(p.atLeast(2)), later: p.againUnder("own", shadedCount(3)) },
  });
  expect(genre.codes).toEqual(["own", "other"]);
  expect(codesOf(createChecker([genre]).check("twice/3/1", { answer: [row], all: true }).failures)).toEqual(codes);
});
