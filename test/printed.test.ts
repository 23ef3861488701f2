// Answers as programs and language models print them.
import { answerOf, check, conflicts, createBoard, parse, toFile } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { createRandom } from "../bench/random.js";
import { EACH_GENRE, solvedBoards } from "./support/boards.js";
import { codesOf, corpus, hasCorpus, refusal } from "./support/fixtures.js";
import { mutated } from "../bench/random-boards.js";

const NURIKABE = "nurikabe/3/2/2j2";
const SUDOKU = "sudoku/4/4/1u";
const MASHU = "mashu/3/2/30";
const SLITHER = "slither/2/1/3g";
const SHIKAKU = "shikaku/2/2/22h";
const YAJILIN = "yajilin/3/2/b21c";
const FENCE = "```";

const lines = (rows, between, before = "", after = "") =>
  rows.map((row) => before + row.join(between) + after).join("\n");
const python = (value) =>
  Array.isArray(value) ? `[${value.map(python).join(", ")}]` : JSON.stringify(value).replaceAll('"', "'");
const tableOf = (rows) =>
  lines(
    rows
      .toSpliced(
        1,
        0,
        rows[0].map(() => "---"),
      )
      .map((row) => row.map((cell) => `${cell}`.replace("|", "\\|"))),
    " | ",
    "| ",
    " |",
  );

const STYLES = {
  JSON: (rows) => JSON.stringify(rows, null, 2),
  Python: (rows) => `solution = ${python(rows)}`,
  "rows as lists": (rows) => rows.map(python).join("\n"),
  numpy: (rows) => `array(${python(rows).replaceAll("], ", "],\n       ")}, dtype='<U2')`,
  "numpy's print": (rows) => python(rows).replaceAll("], ", "]\n ").replaceAll(", ", " "),
  "a Markdown table": tableOf,
  "a table with labels": (rows) =>
    tableOf([["", ...rows[0].map((_, i) => `C${i + 1}`)], ...rows.map((row, i) => [`**R${i + 1}**`, ...row])]),
  "commas after every cell": (rows) => lines(rows, ",", "", ","),
  "a fenced block": (rows) =>
    `Here it is:\r\n\r\n${FENCE}text\r\n${lines(rows, " ").replaceAll("\n", "\r\n")}\r\n${FENCE}\r\nAll holds.`,
  tags: (rows) =>
    `A draft:\n${FENCE}\n1\n${FENCE}\nI put it in <answer> tags.\n<answer>${FENCE}json\n${JSON.stringify(rows)}${FENCE}</answer>`,
  "one line": (rows) => rows.flat().join(" "),
  "rows between semicolons": (rows) => lines(rows, " ").replaceAll("\n", "; "),
};

test.each(EACH_GENRE)("%s: every style gives the board that plain rows give", (id) => {
  const [solved] = solvedBoards(id).filter(({ cols, rows }) => cols > 1 && rows > 1);
  for (const board of [solved, mutated(solved, createRandom(2), ["answer"])]) {
    const [file, parts] = [toFile(solved), answerOf(board)];
    const expected = parse(file, { answer: parts });
    expect(parse(file, { answer: `So:\n${FENCE}\n${JSON.stringify(parts)}\n${FENCE}` })).toEqual(expected);
    for (const [name, style] of Object.entries(solved.segments ? { JSON: STYLES.JSON } : STYLES)) {
      const answer = Object.fromEntries(
        Object.entries(parts).map(([part, rows]) => [part, style(rows.map((row) => [...row]))]),
      );
      expect(parse(file, { answer }), name).toEqual(expected);
    }
  }
});

test.each([
  [NURIKABE, "□■□\n□■□"],
  [NURIKABE, "⬜⬛\ufe0f⬜\n⬜\ufe0f⬛⬜"],
  [NURIKABE, "2█.\n.█2"],
  [NURIKABE, ".#..#."],
  [NURIKABE, "`.#./.#.`"],
  [NURIKABE, ".#. .#."],
  [NURIKABE, "'.#.\\n.#.'"],
  [NURIKABE, '"0","1","0"\n"0","1","0"'],
  [NURIKABE, "False True False\nFalse True False"],
  [NURIKABE, "[[0. 1. 0.]\n [0. 1. 0.]]"],
  [NURIKABE, "0.0e+00 1.0e+00 0.0e+00\n0.0 1.0 0.0"],
  [NURIKABE, "((None, np.int64(1), 0), (np.False_, np.True_, 0))"],
  [NURIKABE, "[array([0, 1, 0]), array([0, 1, 0], dtype=int8)]"],
  [NURIKABE, ["[[0 1 0]", " [0 1 0]]"]],
  [NURIKABE, "+---+---+---+\n| 2 | # |   |\n+---+---+---+\n|   | # | 2 |\n+---+---+---+"],
  [NURIKABE, "|   |   |   |\n|:-:|:-:|:-:|\n| 2 | # |   |\n|   | # | 2 |"],
  [
    NURIKABE,
    {
      cells: [
        [0, 1],
        [1, 1],
      ],
    },
  ],
  [NURIKABE, "{'cells': {(0, 1), (1, 1)}}"],
  ["hitori/2/1/11", { cells: "(0, 1)" }],
  ["akari/3/1/g1.", "#1■"],
  ["akari/3/1/g1.", "* 1 ■"],
  ["hitori/2/1/11", "1+ 1#"],
  ["yinyang/2/2/00", "⬜⬛\n⬜⬛"],
  ["yinyang/2/2/00", "=○ =●\n=○ =●"],
  [SUDOKU, "1 =2 =3 =4\n3 4 1 2\n2 1 4 3\n4 3 2 1"],
  ["akari/3/1/g1.", "#■■"],
  ["akari/3/1/g1.", "■1□"],
  [SUDOKU, "1 2 | 3 4\n3 4 | 1 2\n----+----\n2 1 | 4 3\n4 3 | 2 1"],
  [SUDOKU, "┌──┬──┐\n│12│34│\n│34│12│\n├──┼──┤\n│21│43│\n│43│21│\n└──┴──┘"],
  [SUDOKU, "1234341221434321"],
  [SHIKAKU, "ab/ab"],
  ["shikaku/3/2/3h3h", "___\n```"],
  [MASHU, "╭─╮\n╰─╯"],
  [MASHU, "┏━┓\n┗━┛"],
  [MASHU, "╔═╗\n╚═╝"],
  [MASHU, "→→↓\n↑←←"],
  [MASHU, ">>v\n^<<"],
  [MASHU, "┌○┐\n└─┘"],
  [
    MASHU,
    {
      path: [
        [0, 0],
        [0, 1],
        [0, 2],
        [1, 2],
        [1, 1],
        [1, 0],
        [0, 0],
      ],
    },
  ],
  ["mashu/4/3/0000", `${FENCE}\n\n ┌─┐\n └─┘\n${FENCE}`],
  ["mashu/3/3/000", " ┌┐\n┌┘│\n└─┘\n"],
  ["mashu/3/3/000", "┌─┐\n│┌┘\n└┘"],
  [YAJILIN, ["┌ ┐ 1↓", "└ ┘ ■"]],
  [YAJILIN, ["┌ ┐ v1", "└ ┘ #"]],
  [YAJILIN, { path: "[(0,0), (0,1), (1,1), (1,0), (0,0)]", cells: [[1, 2]] }],
  ["numlin/3/2/1g12g2", "1─1\n2─2"],
  [
    "numlin/3/2/1g12g2",
    {
      paths: [
        [
          [0, 0],
          [0, 1],
          [0, 2],
        ],
        [
          [1, 2],
          [1, 1],
          [1, 0],
        ],
      ],
    },
  ],
  ["hashi/3/3/3g2i1h", "3═2\n┃  \n1"],
  [
    "hashi/3/1/2g2",
    {
      path: [
        [0, 0],
        [0, 1],
        [0, 2],
        [0, 1],
        [0, 0],
      ],
    },
  ],
  [SLITHER, { inside: ["11"] }],
  [
    SLITHER,
    {
      path: [
        [0, 0],
        [0, 1],
        [0, 2],
        [1, 2],
        [1, 1],
        [1, 0],
        [0, 0],
      ],
    },
  ],
  ["hebi/5/2/i30", ["12345", "....#"]],
])("%s %j is complete", (puzzle, answer) => expect(check(puzzle, { answer }).failcode).toBe(null));

test.each([
  [NURIKABE, "OXO\nOXO", /unknown symbol "O".*"symbols"/],
  [NURIKABE, `${FENCE}\n.#.\n.#.\n${FENCE} or ${FENCE}\n.#.\n.#.\n${FENCE}`, /more than one fenced block.*<answer>/],
  [NURIKABE, "<answer>...\n...</answer> No: <answer>.#.\n.#.</answer>", /more than one <answer>/],
  [NURIKABE, "<answer>.#.\n.#.</answer> No: <answer>...", /more than one <answer>/],
  [NURIKABE, `${FENCE}\n.#.\n.#.`, /not closed/],
  [NURIKABE, "<answer>\n.#.\n.#.", /no pair of <answer> tags/],
  [NURIKABE, "The solution is\n.#.\n.#.", /prose.*fenced block.*<answer>/],
  [NURIKABE, "Answer: [[0,1,0],[0,1,0]]", /prose/],
  [NURIKABE, `<answer>${FENCE}\n.#.\n.#.\n${FENCE}\nOr rather:\n##.\n.#.\n</answer>`, /another grid follows/],
  [NURIKABE, `The puzzle:\n${FENCE}\n2 . .\n. . 2\n${FENCE}\nMine:\r\n2 # .\r\n. # 2`, /another grid follows/],
  [NURIKABE, `${FENCE}\n.#.\n.#.\n${FENCE} No: [[1,1,0],[0,1,0]]`, /another grid follows/],
  [NURIKABE, "np.logical_not([[0,1,0],[0,1,0]])", /"np.logical_not\(" would have to be run/],
  [NURIKABE, "[[0,1,0],[0,1,0]] is my answer", /"is" follows the list/],
  [NURIKABE, "[[0,1,0],\n[0,1,0]", /line 2: it ends before its closing "]"/],
  [NURIKABE, "[[0 ... 0]\n [0 ... 0]]", /left out/],
  [NURIKABE, "[[0,1],[0,0],[1,0]]", /3 rows, expected 2/],
  [NURIKABE, "[0 1; 0 0; 1 0]", /unexpected ";"/],
  [NURIKABE, ".#/../#.", /3 rows, expected 2/],
  [NURIKABE, `${"[".repeat(9999)}]`, /nested too deeply/],
  [NURIKABE, `[${"0,".repeat(99999)}]`, /far more values/],
  [NURIKABE, "| # | # | # |\n|---|---|---|\n| . | # | . |\n| . | # | . |", /3 rows, expected 2/],
  [NURIKABE, '{"cells": [[0,0]], "cells": [[0,1],[1,1]]}', /only once/],
  [
    NURIKABE,
    {
      cells: [
        [1, 2],
        [2, 2],
      ],
    },
    /cells, point 2: \[2, 2\] is off the board, which goes from \[0, 0\] to \[1, 2\]/,
  ],
  [NURIKABE, { cells: [[0, 1, 0]] }, /point 1: expected \[row, column\]/],
  [NURIKABE, { cells: ["01"] }, /point 1: expected/],
  [NURIKABE, { cells: [[0, 1]], shading: [".+.", "..."] }, /marks it otherwise/],
  ["juosan/2/2/00g", "|||\n|||", /3 symbols, expected 2/],
  ["hebi/5/2/i30", ["12345", "####."], /unknown symbol "#"/],
  [MASHU, "┌●┐\n└─┘", /unknown symbol "●"/],
  [MASHU, "┌┐\n└┘", /2 symbols, expected 3/],
  [MASHU, "→○↓\n↑←←", /hides where it goes on/],
  ["mashu/4/2/400", "┌○○┐\n└──┘", /row 1, column 2: two clues side by side/],
  [MASHU, ["┌─.", "..."], /not met/],
  [
    MASHU,
    {
      path: [
        [0, 0],
        [0, 2],
      ],
    },
    /point 2: \[0, 2\] is not next to \[0, 0\]/,
  ],
  [
    MASHU,
    {
      path: [
        [0, 0],
        [0, 1],
        [0, 0],
      ],
    },
    /point 3: .* taken before/,
  ],
  [
    MASHU,
    {
      paths: [
        [
          [0, 0],
          [0, 1],
        ],
        [[0, 3]],
      ],
    },
    /path 2, point 1/,
  ],
  [MASHU, { path: [], directions: ["...", "..."] }, /edges twice/],
  [MASHU, { inside: ["...", "..."] }, /unknown part "inside"/],
  [SLITHER, { inside: ["1#"] }, /do not mix/],
  ["pencils/5/1/2n", { regions: ["abccc"], verticalWalls: ["x000"], horizontalWalls: [] }, /edges twice/],
  ["pencils/5/1/2n", { verticalLines: [] }, /both/],
])("%s %j is refused", (puzzle, answer, cause) => {
  expect(refusal(() => check(puzzle, { answer }))).toMatchObject({
    code: "bad-answer",
    message: expect.stringMatching(cause),
  });
});

test("a wrong answer stays wrong", () => {
  expect(
    check(MASHU, {
      answer: {
        path: [
          [0, 0],
          [0, 1],
          [0, 2],
          [1, 2],
          [1, 1],
          [1, 0],
        ],
      },
    }).failcode,
  ).toBe("lnDeadEnd");
  expect(check(SLITHER, { answer: { inside: ["#."] } }).failcode).toBe("nmLineNe");
  expect(check("akari/3/1/g.g", { answer: "■■■" }).failcode).toBe("xLightOnBlock");
  expect(check("balance/4/2/i9j", { answer: ["D L L 4", "R R R U"] }).failcode).toBe("lnDeadEnd");
});

test("Ice Barn's path may start and end outside the board", () => {
  const board = createBoard("icebarn", { cols: 3, rows: 1 });
  const path = [
    [-1, 0],
    [0, 0],
    [0, 1],
    [0, 2],
    [-1, 2],
  ];
  const expected = parse(toFile(board), { answer: ["R R U"] });
  for (const points of [path, path.slice(1)])
    expect(parse(toFile(board), { answer: { path: points } })).toEqual(expected);
  expect(
    refusal(() =>
      check(board, {
        answer: {
          path: [
            [-1, 0],
            [-1, 1],
          ],
        },
      }),
    ).message,
  ).toMatch(/runs outside/);
});

describe("symbols", () => {
  test.each([
    [NURIKABE, ["OXO", "OXO"], { X: "#", O: "." }],
    [NURIKABE, ["#.#", "#.#"], { ".": "#", "#": "." }],
    [
      NURIKABE,
      [
        [1, 0, 1],
        [1, 0, 1],
      ],
      { 0: "#", 1: "." },
    ],
    [NURIKABE, "[[True, False, True], [True, False, True]]", { True: ".", False: "#" }],
    [NURIKABE, " X \n X", { X: "#", " ": "." }],
    [NURIKABE, "-|-\n-|-", { "|": "#", "-": "." }],
    [NURIKABE, { shading: "land sea land\nland sea land" }, { sea: "#", land: "+" }],
    [MASHU, "F-7\nL-J", { F: "┌", 7: "┐", L: "└", J: "┘" }],
    [SUDOKU, ["abcd", "cdab", "badc", "dcba"], { a: "1", b: "2", c: "3", d: "4" }],
  ])("%s %j with %j", (puzzle, answer, symbols) => expect(check(puzzle, { answer, symbols }).failcode).toBe(null));

  test.each([["X#"], [["X"]], [{ X: null }], [new Map()]])("%j is refused", (symbols) => {
    expect(refusal(() => check(NURIKABE, { answer: [".#.", ".#."], symbols })).message).toMatch(/symbol/);
  });
});

test("under conflicts, a line may stop at a blank, and only + is outside a loop", () => {
  expect(conflicts(MASHU, { answer: ["┌─.", "..."] })).toEqual([]);
  expect(codesOf(conflicts(MASHU, { answer: [".┐.", "..."] }))).toContain("mashuWCurve");
  expect(refusal(() => conflicts(MASHU, { answer: ["┌│.", "..."] })).message).toMatch(/not met|leaves/);
  expect(conflicts(SLITHER, { answer: { inside: ["#."] } })).toEqual([]);
  expect(codesOf(conflicts(SLITHER, { answer: { inside: ["#+"] } }))).toEqual(["nmLineNe"]);
});

test("createBoard takes aliases, and values as datasets write them", () => {
  const spec = {
    genre: "Akari",
    cols: 3,
    rows: 2,
    planes: {
      numbers: [
        ["1", null, "."],
        ["?", -1, "0"],
      ],
    },
  };
  expect(createBoard("Akari", spec)).toEqual(parse("pzprv3/lightup/2/3/1 . ./- . 0/"));
  expect([...createBoard("nikoji", { cols: 3, rows: 1, planes: { letters: ["A.b"] } }).planes.letters.values]).toEqual([
    1, -1, 28,
  ]);
  const outside = { up: [0, "2"], left: [null, ["."]] };
  expect([...createBoard("nonogram", { cols: 2, rows: 2, planes: { outside } }).planes.outside.values]).toEqual([
    0, 2, -1, -1,
  ]);
  expect(refusal(() => createBoard("akari", { ...spec, planes: { numbers: ["1.x", "..."] } })).message).toMatch(
    /row 1, column 3.*"x"/,
  );
});

test.skipIf(!hasCorpus)("the corpus", () => {
  for (const { id, puzzle, options, failcode } of corpus("answers"))
    expect(check(puzzle, options).failcode, id).toBe(failcode);
});
