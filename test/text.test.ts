import { check, createBoard, parse, toText } from "pencilcheck";
import { expect, test } from "vitest";
import { createRandom, range } from "../bench/random.js";
import { EACH_GENRE, solvedBoards } from "./support/boards.js";
import { refusal } from "./support/fixtures.js";
import { placesOf } from "../bench/marks.js";
import { randomBoard } from "../bench/random-boards.js";

const linesOf = (board, failures) => toText(board, { failures }).split("\n");

test("a board with nothing on its edges is rows of symbols", () => {
  const board = parse("nurikabe/3/2/2j2", { answer: [".##", "+#."] });
  expect(linesOf(board)).toEqual(["nurikabe, 2 rows of 3", "2 # #", "+ # 2"]);
  expect(linesOf(board, check(board).failures).slice(1)).toEqual([" 2  #  #", " +  # [2]"]);
});

test("any other is ruled", () => {
  const board = parse("mashu/f/3/2/30", { moves: ["mouse,left,3,1,1,1,1,3", "mouse,right,4,3"] });
  expect(linesOf(board).slice(1)).toEqual(["+-+-+-+", "|.═○ .|", "+║+ + +", "|. .x.|", "+-+-+-+", "flags: f"]);
  const slant = parse("pzprv3/gokigen/1/1/1 ./. 0/2/");
  expect(linesOf(slant, check(slant).failures).slice(1)).toEqual(["[1]- +", " | / |", " + - 0"]);
});

test("clues outside the grid lie beyond its frame", () => {
  const board = createBoard("nonogram", {
    cols: 3,
    rows: 2,
    planes: { outside: { up: [2, -1, 1], left: [[1, 1], 1] } },
  });
  expect(linesOf(board).slice(1)).toEqual(["    2   1", "   +-----+", "1 1|. . .|", "  1|. . .|", "   +-----+"]);
});

test("the player's numbers differ from the clues", () => {
  const board = parse("sukoro/3/1/12a", { answer: ["221"] });
  expect(linesOf(board).slice(1)).toEqual(["1=2   2  =1", "key: = before entries"]);
});

test("it spells out what a terminal would obey, and refuses a broken or a huge board", () => {
  expect(toText({ ...parse("nurikabe/1/1"), variant: "\x1b[2J\n" })).toContain("v:\\u001b[2J\\u000a");
  expect(refusal(() => toText({ ...parse("nurikabe/1/1"), cols: 2 })).code).toBe("bad-board");
  expect(refusal(() => toText(parse("nurikabe/1001/1000"))).code).toBe("too-large");
});

test.each(EACH_GENRE)("%s: boards that differ never look alike", (id, genre) => {
  const random = createRandom(5);
  const small = range(20).map(() => randomBoard(createBoard, genre, random, 3));
  const seen = new Map();
  for (const board of [...small.filter(({ cols, rows }) => cols * rows > 1).slice(0, 3), solvedBoards(id)[0]]) {
    const planes = Object.values(board.planes).filter(({ role }) => role !== "note");
    for (const on of new Set(planes.map((plane) => plane.on))) {
      // Every pair of values at one place, in any two planes.
      const here = planes.filter((plane) => plane.on === on);
      const places = placesOf(board, here.at(-1)).filter((place) =>
        here.every((plane) => placesOf(board, plane).includes(place)),
      );
      const place = places[random(places.length)];
      for (let round = 0; round < 60 && place !== undefined; round++) {
        for (const { values, min, max } of here) {
          const [blank, most] = [
            values instanceof Int32Array ? -1 : 0,
            Math.min(max, board.drawings ? board.drawings.length - 1 : 12),
          ];
          values[place] = on !== "board" && random(2) ? blank : min + random(most - min + 1);
        }
        const state = JSON.stringify([board.cols, planes.map(({ values }) => values.join())]);
        const text = toText(board);
        expect(seen.get(text) ?? state, text).toBe(state);
        seen.set(text, state);
      }
    }
  }
});
