import { expect, test } from "vitest";
import { check, conflicts, parse, toFile, toUrl } from "pencilcheck";
import { checkerFor, genreOf } from "pencilcheck/lazy";
import { codesOf, refusal } from "../support/fixtures.js";

const linkOf = (text) => toUrl(parse(text)).split("?")[1];

test.each([
  ["ichimaga/m/2/1/1b", "ichimagam"],
  ["https://puzz.link/p?ichimaga/x/2/1/1b", "ichimagax"],
  ["ichimaga/2/1/1b", "ichimaga"],
  ["pzprv3\nichimaga\n1\n2\nmag\n1 1\n1\n", "ichimagam"],
  ["pzprv3/ichimaga/1/2/cross/1 1/1/", "ichimagax"],
  ["pzprv3\nichimaga\n1\n2\ndef\n1 1\n1\n", "ichimaga"],
])("%j is a board of %s", async (text, id) => {
  expect([linkOf(text), genreOf(text)]).toEqual([`${id}/2/1/1b`, id]);
  expect((await checkerFor(text)).parse(text).genre).toBe(id);
});

test.each([
  ["blanks run on from the cells to the outside", "anglers/2/1/1h2j", 1],
  ["a run of twenty ends anywhere", "anglers/6/3/z4u", 2],
])("anglers: %s", (_, link, place) => {
  expect(parse(link).planes.outside.values.findIndex((value) => value !== -1)).toBe(place);
  expect(linkOf(link)).toBe(link);
});

test.each([
  ["haisu/2/2", "haisu/2/2/112100j"],
  ["haisu/3/2", "haisu/3/2/123100l"],
  ["bdwalk/2/1", "bdwalk/m/2/1/1121h"],
  ["bdwalk/17/1/-11111w", "bdwalk/17/1/-11111w"],
  ["kaisu/20/1/11210000hj", "kaisu/20/1/11210000hj"],
  ["coffeemilk/3/1/-1g2", "coffeemilk/3/1/1a2"],
])("%s is written as %s", (link, written) => {
  expect(linkOf(link)).toBe(written);
});

test("haisu: a file from before direction notes is read", () => {
  expect(toFile(parse("pzprv3/haisu/1/2/1 1 3 1/0/. ./1/"))).toMatch(/^pzprv3\.1\n/);
});

test.each([
  ["haisu/2/1/11310h", "S and G must lie in cells"],
  ["pzprv3/bdwalk/1/2/2 1 3 1/. ./0/", "S and G must lie in cells"],
  ["haisu/2/1/11", "cut off"],
  ["kaisu/2/1/11210J", "unexpected character"],
  ["anglers/1/1/g0i", "outside the grid"],
  ["anglers/2/1/1h", "cut off"],
  ["kusabi/2/1/04", "unexpected character"],
  ["uturns/2/1/2.a", "unexpected character"],
  ["keywest/2/1/.b", "unexpected character"],
  ["pzprv3/mintonette/1/2/1,0 0,0/1/", "bad clue"],
])("%s is refused: %s", (text, cause) => {
  expect(refusal(() => parse(text)).message).toContain(cause);
});

/** A line from left to right through some clues. */
function walkThrough(clues, flag = "m/") {
  const { length } = clues.split(" ");
  return `pzprv3/bdwalk/1/${length}/${flag}1 1 ${2 * length - 1} 1/${clues}/${"1 ".repeat(length - 1)}/`;
}

test.each([
  ["1 U U 3", []],
  ["2 - - 2", []],
  ["1 - - - 1 U 2", ["bdwSkipElevator"]],
  ["2 U U 3", ["bdwTopFloor"]],
  ["3 D D D", ["bdwGroundFloor"]],
  ["1 2 D D", ["bdwMismatch", "bdwGroundFloor"]],
  // pzprjs goes on to bdwMismatch, which comes earlier in our fixed order.
  ["1 D 1 2", ["bdwGroundFloor"]],
])("bdwalk: a walk through %s gives %j", (clues, codes) => {
  expect(codesOf(check(walkThrough(clues), { all: true }).failures)).toEqual(codes);
});

test("bdwalk: without its flag, no floor is the highest", () => {
  expect(["m/", ""].map((flag) => check(walkThrough("2 U D 2", flag)).failcode)).toEqual(["bdwTopFloor", null]);
});

test("keywest: bridges alone are an answer, and can conflict", () => {
  expect(
    check("keywest/3/1/i", {
      answer: {
        path: [
          [0, 0],
          [0, 1],
          [0, 2],
        ],
      },
    }).complete,
  ).toBe(true);
  expect(codesOf(conflicts("pzprv3/keywest/1/2/. ./1/. ./"))).toEqual(["nmLineAdjacent"]);
});

test("ichimagax: on an unfinished board, a turn may yet become a crossing", () => {
  const board = (id, kind) => `pzprv3/${id}/3/3/${kind}/. - ./- . ./. . -/0 0/0 1/0 0/0 1 0/0 0 1/`;
  expect(codesOf(conflicts(board("ichimaga", "def")))).toEqual(["lcCurveGt1"]);
  expect(conflicts(board("ichimagax", "cross"))).toEqual([]);
});
