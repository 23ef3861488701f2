// Input that could be taken for another board or answer is read as it was meant, or refused with the cause.
import { describe, expect, test } from "vitest";
import * as core from "pencilcheck/core";
import { check, conflicts, createBoard, parse, toFile, toUrl } from "pencilcheck";
import { EXAMPLE, refusal } from "./support/fixtures.js";

const numbersOf = (text) => [...parse(text).planes.numbers.values];

describe("region ids", () => {
  test.each([
    ["shikaku/2/2/2g2g", "0 0;\n1 1;", /"0" and "0;" differ only in punctuation/],
    ["shikaku/2/2/2g2g", "|0 0|\n|1 1|", /differ only in punctuation/],
    ["shikaku/2/2/2g2g", "**a** a\nb b", /differ only in punctuation/],
    ["shikaku/2/2/2g2g", "a\u200b a\nb b", /differ only in punctuation/],
    ["shikaku/2/2/2g2g", "“a a”\nb b", /differ only in punctuation/],
    ["shikaku/2/2/2g2g", ["0,0\r".split(","), ["1", "1"]], /differ only in spacing/],
    ["shikaku/3/1/111", "| a |", /ruled/],
    ["shikaku/4/1/1111", "🟥🟥", /2 symbols, expected 4/],
  ])("refuses %s %j", (puzzle, answer, cause) => {
    expect(refusal(() => check(puzzle, { answer }))).toMatchObject({
      code: "bad-answer",
      message: expect.stringMatching(cause),
      row: 1,
    });
  });

  test("brackets are no part of them", () =>
    expect(check("shikaku/3/1/111", { answer: "[[0 0 0]]" }).failcode).toBe("bkNumGe2"));

  test.each([
    ["[[0 0]\n [1 1]]"],
    [["(0, 0),", "(1, 1)"]],
    [['"a a"', '"b b"']],
    [["🟥🟥", "⬛\ufe0f⬛\ufe0f"]],
    [["'a', 'a'", "'b', 'b'"]],
    [["ZZ", "[["]],
    [["-1 -1", "1 1"]],
    [
      [
        ["a", "a"],
        ["a'", "a'"],
      ],
    ],
  ])("reads %j", (answer) => expect(check("shikaku/2/2/2g2g", { answer }).complete).toBe(true));
});

test("ids that run on past Z are no brackets", () => {
  expect(check("shikaku/4/1/1111", { answer: ["Z[\\]"] }).complete).toBe(true);
});

test("a sentence on the next line is no part of a link", () => {
  expect(refusal(() => parse("dominion/10/10/p1k1zzi2j22zn3\nby Bob")).code).toBe("cut-off");
  expect(numbersOf("fillomino/3/1/1h\nI made this")).toEqual([1, -1, -1]);
});

test.each(["ringring/4/4/0\nhello", "doubleback/2/2/00\nok"])(
  "nor is a word that %j could take for black cells",
  (text) => {
    expect(refusal(() => check(text))).toMatchObject({
      code: "extra-data",
      message: expect.stringContaining("line break"),
    });
  },
);

describe("a symbol that may be a mark or repeat its clue", () => {
  test.each([
    ["hitori/3/2/112231", ["1..", "..."], null],
    ["pzprv3/hitori/2/2/1 2/2 2/", ["1.", ".1"], "cuDivideRB"],
    ["nurikabe/4/1/1g2g", ["112."], null],
    ["yajilin/3/2/b21c", ["RD1", "UL#"], null],
    ["yajilin/3/2/b21c", ["┌┐1", "└┘#"], null],
    ["shakashaka/3/3/g1g1k", [".1.", "1◤◥", ".◣◢"], null],
    ["shakashaka/2/2/2i", ["2◤", "◤."], "cuNotRectx"],
  ])("%s %j gives %s", (puzzle, answer, code) => expect(check(puzzle, { answer }).failcode).toBe(code));

  test.each([
    ["hitori/3/2/122231", ["121", "231"]],
    ["heyawake/2/1/01", ["1."]],
    ["shakashaka/2/2/2i", ["25", "5."]],
    ["pzprv3/kaero/2/1/4/./././0/0/", ["D", "."]],
  ])("%s %j is refused", (puzzle, answer) => {
    expect(refusal(() => check(puzzle, { answer })).message).toMatch(/row 1, column 1: .* may repeat its cell's clue/);
  });
});

test("marks that contradict a clue or each other are refused", () => {
  for (const genre of ["mrtile", "chainedb"])
    expect(refusal(() => check(`${genre}/2/2/1h1`, { answer: ["+.", ".+"] })).message).toMatch(/is shaded/);
  const answer = { directions: ["┌┐.", "└┘+"], shading: ["...", "..#"] };
  expect(refusal(() => check("yajilin/3/2/b21c", { answer })).message).toMatch(/row 2, column 3: another part/);
});

describe("a shortened link", () => {
  test.each(["…", "...", "..", "‥", "—", "/[...]", "/(…)", "/ …", " ...", "/&hellip;", "/[snip]"])(
    "slither/3/2%s",
    (end) => {
      expect(refusal(() => parse(`https://puzz.link/p?slither/3/2${end}`)).code).toBe("cut-off");
    },
  );

  test.each(["", "/", ".", "!", ").", "/&utm=1"])("but slither/3/2%s is a blank board", (end) => {
    expect(numbersOf(`https://puzz.link/p?slither/3/2${end}`)).toEqual(Array(6).fill(-1));
  });

  test.each(["22", "33", "33b", "23e"])("whose bank ends in %s", (piece) => {
    const link = `statuepark/3/2/00/2/21o/${piece}`;
    expect(refusal(() => parse(link)).message).toMatch(/ends inside the last piece/);
  });

  test("a piece with a blank margin is written so that it does not seem cut", () => {
    const board = createBoard("statuepark", { cols: 3, rows: 2, bank: ["3:110110000"] });
    expect(parse(toUrl(board)).bank).toEqual(board.bank);
  });
});

describe("a percent sign in a link", () => {
  test.each([
    ["shikaku/3/1/%2bc12", [8892, 1, 2]],
    ["shikaku/3/1/1%2fa2", [1, 8954, 2]],
    ["shikaku/3/1/%3fagh", [9210, -1, -1]],
    ["shikaku/3/1/%2Bc12h", [3090, -1, -1]],
    ["shikaku/3/1/%2e%2e1", [-2, -2, 1]],
    [encodeURIComponent("https://puzz.link/p?shikaku/3/1/%2bc12"), [8892, 1, 2]],
    [encodeURIComponent("https://puzz.link/p?shikaku/3/1/+c12h"), [3090, -1, -1]],
    ["hitori/3/2/%40123", [-2, 4, 0, 1, 2, 3]],
  ])("%s", (link, numbers) => expect(numbersOf(link)).toEqual(numbers));

  test.each(["shikaku/3/1/%2bc12h", "shikaku/3/1/%20100h", "shikaku/3/1/%40123h"])("%s could be either", (link) => {
    expect(refusal(() => parse(link))).toMatchObject({ message: expect.stringMatching(/escape or/), position: 13 });
  });
});

describe("writing", () => {
  test("a URL refuses clues that none of its sections holds", () => {
    const stars = core.cellPlane("stars", "symbols", "clue", 2, " ☆★");
    const { id, names, description } = { id: "own", names: { en: "", ja: "" }, description: { en: "", ja: "" } };
    const file = [core.fileNumbers(), core.fileGrid([stars], core.tokenList(". o x"))];
    const write = (url, text) => {
      const checker = core.createChecker([core.defineGenre({ id, names, description, file, url, rules: [] })]);
      return checker.toUrl(checker.parse(text));
    };
    expect(write([core.urlNumbers()], "pzprv3/own/1/2/1 ./. ./")).toBe("https://puzz.link/p?own/2/1/1g");
    for (const url of [[core.urlNumbers()], [core.urlNumbers(), core.urlPacked(stars)]]) {
      expect(refusal(() => write(url, "pzprv3/own/1/2/1 ./. x/"))).toMatchObject({ code: "cannot-write", column: 2 });
    }
  });

  test.each(['"><script>', "\x1b[2J", "it's`\u202e", "é50%", "kanpen.net"])(
    "the variant %j stays text in a URL",
    (variant) => {
      const link = toUrl({ ...parse(EXAMPLE), variant });
      expect(link).not.toMatch(/["'<>`\p{C}]/u);
      expect(parse(link).variant).toBe(variant);
    },
  );

  test.each(["a\u2028pzprv3\u2028b", "\u2029info:{", "from kanpen.net", "\x9b"])(
    "the metadata %j reads back",
    (comment) => {
      const file = toFile({ ...parse(EXAMPLE), metadata: { comment } });
      const unescaped = `${EXAMPLE}\ninfo:${JSON.stringify({ metadata: { comment } })}`;
      for (const text of [file, file.replaceAll("\n", "/"), unescaped])
        expect(parse(text).metadata).toEqual({ comment });
    },
  );
});

test("null stands for no options", () => {
  expect([check(EXAMPLE, null).complete, conflicts(EXAMPLE, null), parse(EXAMPLE, null).cols]).toEqual([true, [], 6]);
});
