// A link that is cut off never reads as another puzzle, except in the kinds of case that docs/formats.md lists.
import { PuzzleFormatError, createBoard, parse, toJson, toUrl } from "pencilcheck";
import { expect, test } from "vitest";
import { createRandom, range } from "../bench/random.js";
import { EACH_GENRE, solvedBoards } from "./support/boards.js";
import { share } from "./support/budget.js";
import { ifWritable, refusal } from "./support/fixtures.js";
import { placesOf } from "../bench/marks.js";
import { randomBoard } from "../bench/random-boards.js";

const SIZE_ALONE = /\?[\w-]+\/(?:[a-z]+\/)?\d+\/\d+\/*$/;

/** One of each length that a link's codes have. */
const LONG_NUMBERS = [-2, 16, 256, 4096, 8192, 12_240, 77_776];

/** A code at the start or the end of a section is the likeliest to be taken for something else. */
function withLongNumbers(board, random) {
  // There a clue is the index of a drawing.
  if (board.drawings) return board;
  for (const plane of Object.values(board.planes)) {
    const fitting = LONG_NUMBERS.filter((number) => number >= plane.min && number <= plane.max);
    const place = placesOf(board, plane).at(-random(2));
    if (plane.role === "clue" && fitting.length > 0 && place !== undefined && random(2))
      plane.values[place] = fitting[random(fitting.length)];
  }
  return board;
}

function boardIn(text) {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof PuzzleFormatError) return undefined;
    throw error;
  }
}

/** Whether a text is the very link of the board that it reads as, perhaps with punctuation after it. */
function isWholeLink(text, board) {
  const link = ifWritable(() => toUrl(board))?.replace(/\/+$/, "");
  return text.startsWith(link) && /^\/*[.=*]*$/.test(text.slice(link.length));
}

test.each(EACH_GENRE)("%s", (id, genre) => {
  const random = createRandom(18);
  const boards = [
    ...solvedBoards(id),
    ...range(share(5000, 16)).map((i) => randomBoard(createBoard, genre, random, i % 4 ? 4 : 10)),
    ...range(share(5000, 16)).map(() => withLongNumbers(randomBoard(createBoard, genre, random, 3), random)),
  ];
  // Reading adds what the clues imply, such as the walls around black cells.
  const links = boards.flatMap((board) => ifWritable(() => toUrl(parse(toUrl(board)))) ?? []);
  expect(links).not.toEqual([]);
  const misread = [];
  for (const [i, link] of links.entries()) {
    const whole = toJson(parse(link));
    // All the links start alike.
    for (let end = i ? link.indexOf("?") + id.length : 0; end < link.length; end++) {
      const text = link.slice(0, end);
      const board = boardIn(text);
      if (board && toJson(board) !== whole && !SIZE_ALONE.test(text) && !isWholeLink(text, board))
        misread.push(`${text} of ${link}`);
    }
  }
  expect(misread).toEqual([]);
});

test.each([
  ["nurikabe/2/1/=", "000g", "numbers", [4096, -1]],
  ["skyscrapers/2/1/l-", "10g", "numbers", [16, -1]],
  ["skyscrapers/3/1/n.+", "100g", "numbers", [-2, 256, -1]],
  ["magnets/1/1/j0", "g", "holes", [1]],
  ["ringring/40/1/0", "z", "holes", range(40).map((cell) => +(cell === 0 || cell === 36))],
])("%s is refused without its %s", (start, end, plane, values) => {
  expect(refusal(() => parse(start)).code).toBe("cut-off");
  expect([...parse(start + end).planes[plane].values]).toEqual(values);
});

test.each([
  ["nurikabe/2/1/=&fbclid=x", "nurikabe/2/1"],
  ["skyscrapers/2/1/1k=", "skyscrapers/2/1/1k"],
  ["skyscrapers/2/1/1k.", "skyscrapers/2/1/1k"],
  ["doubleback/2/2/00-", "doubleback/2/2/00"],
  ["ringring/4/4/0z", "ringring/4/4/0"],
])("%s is whole, and only has a stray character", (text, link) => expect(parse(text)).toEqual(parse(link)));
