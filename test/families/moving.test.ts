import { check, conflicts, createBoard, parse, toFile, toUrl } from "pencilcheck";
import { expect, test } from "vitest";
import { createRandom, range } from "../../bench/random.js";
import { codesOf, refusal } from "../support/fixtures.js";

const dataOf = (puzzle) => toUrl(parse(puzzle)).split("?")[1];

test.each([
  ["bonsan/3/1/02h", "bonsan/c/3/1/2h"],
  ["sato/3/1/g2h", "satogaeri/3/1/g2h"],
  ["pzprv3/yajisoko/1/5/# 4,-4 3,-2 2,1 ./", "yajisoko/5/1/.48-11g"],
  ["pzprv3/yajisoko/1/3/# 0,-5 ./", "yajisoko/3/1/.h8"],
  ["pzprv3/brownies/1/4/# -2 8 ./", "brownies/4/1/9.8g"],
  ["pzprv3/yosenabe/1/4/o o17 i17 i-2/0 0 0/", "yosenabe/4/1/6.-11g11h"],
])("%s is written as %s", (puzzle, data) => {
  expect(dataOf(puzzle)).toBe(data);
  expect(dataOf(toFile(parse(data)))).toBe(data);
});

test.each(["bonsan/3/1/g2h", "pzprv3/bonsan/1/3/2 . ./0 0 0/1 0/0 0/"])("%s is a Heya-Bon", (puzzle) => {
  expect(parse(puzzle).genre).toBe("heyabon");
});

test("the numbers of Brownies end at 8, as 9 is a circle in a URL", () => {
  expect(refusal(() => parse("pzprv3/brownies/1/2/9 ./")).code).toBe("bad-token");
});

test("a Time Bomb keeps a marker where its bomb stops, and fails with one elsewhere", () => {
  const fileWith = (notes) => `pzprv3/timebomb/1/4/1 . 0 ./${notes}/1 0 0/`;
  expect(toFile(parse(fileWith("0 33 16 0")))).toContain("\n0 33 16 0 \n");
  expect(["0 32 0 0", "0 0 0 32"].map((notes) => check(fileWith(notes)).failcode)).toEqual([null, "laIsolate"]);
});

test("a piece that can go no further conflicts before every line is decided", () => {
  const codesWith = (lines) => codesOf(conflicts(`pzprv3/hamlepaths/1/6/- . 0 . . ./0 0 0 0 0 0/${lines}/`));
  expect(codesWith("1 -1 -1 0 0")).toContain("csAdjacent");
  expect(codesWith("0 -1 -1 0 0")).not.toContain("csAdjacent");
});

/** Tries every order of the ants of one column. */
function canBeCounted(numbers, cols) {
  const ants = range(numbers.length).filter((cell) => numbers[cell] !== -1);
  const touch = (a, b) =>
    Math.abs((a % cols) - (b % cols)) + Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) === 1;
  const mayFollow = (trail, ant) =>
    !trail.includes(ant) &&
    [-2, trail.length + 1].includes(numbers[ant]) &&
    (!trail.length || touch(trail.at(-1), ant));
  const goesOn = (trail) =>
    trail.length === ants.length || ants.some((ant) => mayFollow(trail, ant) && goesOn([...trail, ant]));
  return goesOn([]);
}

test("a column of ants is complete exactly if its question marks can be filled in", () => {
  const random = createRandom(3);
  const seen = new Set();
  for (let round = 0; round < 600; round++) {
    const numbers = Array(16).fill(-1);
    const ants = [random(16)];
    for (let tries = random(40); tries > 0; tries--) {
      const from = ants[random(ants.length)];
      const next = from + [-4, 4, from % 4 ? -1 : 1, from % 4 < 3 ? 1 : -1][random(4)];
      if (next in numbers && !ants.includes(next)) ants.push(next);
    }
    for (const ant of ants) numbers[ant] = -2;
    for (const ant of [0, random(ants.length)]) numbers[ants.at(-1 - ant)] = 1 + random(ants.length);
    const { failcode } = check(createBoard("armyants", { cols: 4, rows: 4, planes: { numbers } }));
    expect(failcode === null, numbers.join()).toBe(canBeCounted(numbers, 4));
    seen.add(failcode);
  }
  expect([...seen]).toEqual(expect.arrayContaining([null, "bkWrongNum", "xAntSkipped"]));
});

test("a huge column of question marks is refused", () => {
  const numbers = range(3600).map((cell) => (cell ? -2 : 1));
  expect(refusal(() => check(createBoard("armyants", { cols: 60, rows: 60, planes: { numbers } }))).code).toBe(
    "too-large",
  );
});
