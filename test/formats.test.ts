import { describe, expect, test } from "vitest";
import { check, createBoard, parse, setCell, setEdge, toFile, toUrl } from "pencilcheck";
import { EXAMPLE, refusal } from "./support/fixtures.js";

const QUERY = "kuroclone/6/5/44420007g6g32c11i22h";
const LINK = `https://puzz.link/p?${QUERY}`;
const LINES = EXAMPLE.trimEnd().split("\n");
const firstLines = (count) => LINES.slice(0, count).join("\n");
const withLine = (number, text) => LINES.with(number - 1, text).join("\n");

describe("a file as people save or paste it", () => {
  test.each([
    ["CRLF and a byte order mark", `\ufeff${EXAMPLE.replaceAll("\n", "\r\n")}`],
    ["lone carriage returns", EXAMPLE.replaceAll("\n", "\r")],
    ["tabs, indents and blank lines", EXAMPLE.replaceAll(" ", "\t").replaceAll("\n", " \n\n   ")],
    ["no-break and ideographic spaces", EXAMPLE.replaceAll(" #", "\u00a0#").replaceAll(" .", "\u3000.")],
    ["a title and a fence", `My puzzle.pzprv3\n\n\`\`\`pzprv3\n${EXAMPLE}\`\`\`\nEnjoy!`],
    ["quotation marks", `'${EXAMPLE}';`],
    ["slashes", EXAMPLE.replaceAll("\n", "/")],
    ["a link", `<https://puzz.link/p?type=editor&${LINES.map(encodeURIComponent).join("/")}//&fbclid=x>`],
    ["a link, escaped whole", encodeURIComponent(`https://puzz.link/p?${LINES.map(encodeURIComponent).join("/")}/`)],
    [
      "long room names",
      LINES.map((line, i) => (i > 4 && i < 10 ? line.replace(/\d/g, "the-room-called-é$&") : line)).join("\n"),
    ],
    ["a million carriage returns", `${EXAMPLE}history:${"\r".repeat(1e6)}x`],
    ["history", `${EXAMPLE}\nhistory:{\n "type": "pzpr"\n}`],
    ["a trial", `${EXAMPLE}TrialData(1)\n${LINES.slice(4).join("\n")}`],
    ["a capital in the genre", withLine(2, "Kuroclone")],
  ])("%s", (_, text) => expect(parse(text)).toEqual(parse(EXAMPLE)));
});

describe("a link as people pass it on", () => {
  test.each([
    QUERY,
    `Try this (${LINK}). It's good`,
    `[page/2](${LINK})`,
    `[${LINK}](${LINK})`,
    `${LINK}.`,
    `${LINK}...`,
    `Puzzle\n${QUERY}\nthanks`,
    `${LINK.slice(0, 24)}\n${LINK.slice(24)}`,
    `${LINK.slice(0, 40)}\n${LINK.slice(40)}\nthanks`,
    JSON.stringify(LINK).replaceAll("/", "\\/"),
    `https://example.org/url?q=${LINK.replace("?", "%3F")}&sa=D`,
    `"${LINK}?utm_source=a/1/2"`,
    `${LINK.slice(0, 40)}\r\n   ${LINK.slice(40)}\n`,
    `https://example.org/2024/05/go?to=${encodeURIComponent(encodeURIComponent(LINK))}&x=1`,
    `http://pzv.jp/p.html?${QUERY.replace("kuroclone", "Kuroclone_edit")}/#top`,
  ])("%s", (text) => expect(toUrl(parse(text))).toBe(LINK));

  test("an old link's percent sign is a question mark", () => {
    expect(parse("hitori/3/2/%23123")).toEqual(parse("hitori/3/2/@23123"));
  });

  test.each(["nurikabe/v%3Aa/1/1/1", "?v:a/nurikabe/1/1/1"])("the variant mark of %s", (text) => {
    expect(parse(text).variant).toBe("a");
  });

  test("escaped punctuation in the data", () => {
    expect(toUrl(parse("https://puzz.link/p?nurikabe/2/1/%2B100%2E"))).toBe("https://puzz.link/p?nurikabe/2/1/+100./");
  });
});

describe("refusals", () => {
  test.each([
    ["", "not-a-puzzle", /empty/, {}],
    [withLine(2, "kuroklone"), "unknown-genre", /"kuroklone"/, { line: 2 }],
    [withLine(1, "pzprv3.7"), "unknown-version", /3\.7/, { line: 1 }],
    [withLine(3, "5.5"), "bad-size", /row count/, { line: 3 }],
    [withLine(4, "999999999999"), "too-large", /4194304/, { line: 4 }],
    [LINES.toSpliced(4, 1).join("\n"), "bad-token", /number of rooms/, { line: 5 }],
    [withLine(7, "0 0 0 1 1"), "bad-row", /5 tokens, expected 6/, { line: 7 }],
    [withLine(17, "# . . . . . ."), "bad-row", /7 tokens, expected 6/, { line: 17 }],
    [withLine(12, ". 5,2 . . . ."), "bad-token", /"5,2"/, { line: 12 }],
    [withLine(12, ". 3,16777217 . . . ."), "bad-token", /up to 16777216/, { line: 12 }],
    [`\n\n${withLine(18, "x . . . . .")}`, "bad-token", /"x"/, { line: 20 }],
    [firstLines(3), "cut-off", /column count/, { line: 3 }],
    [firstLines(10), "cut-off", /clue grid has 0 of 5/, {}],
    [firstLines(19), "cut-off", /answer grid has 4 of 5/, { line: 19 }],
    [`${EXAMPLE}# . . . . .`, "extra-data", /after the board/, { line: 21 }],
    [`${EXAMPLE}\`\`\`\n\`\`\`\n${EXAMPLE}`, "extra-data", /second puzzle/, {}],
    [`${EXAMPLE}info:{"metadata":{"author":"`, "bad-token", /JSON/, { line: 21 }],
    ["pzprv3/yajilin/2/2/. ./. ./. ./. ./", "cut-off", /answer grid has 0/, {}],
    ["pzprv3/statuepark/1/1/10001/", "too-large", /10000 pieces/, { line: 5 }],
    [Buffer.from(EXAMPLE, "utf16le").toString(), "not-a-puzzle", /UTF-16/, {}],
    [`${LINK}\n${LINK.replace("32c", "33c")}`, "extra-data", /second puzzle/, {}],
    [LINK.replace("32c", "3!c"), "bad-token", /"!"/, { position: 47 }],
    ["https://puzz.link/p?sudoku/4/6/zz", "bad-size", /square/, { position: 28 }],
    ["https://puzz.link/p?statuepark/3/3/000", "cut-off", /bank/, {}],
    ["https://puzz.link/p?fillomino/3/1/io\nthanks", "bad-token", /"t"/, {}],
    ["http://www.kanpen.net/nurikabe.html?problem=2/2/._./._./", "unsupported-format", /kanpen/, {}],
    ["http://indi.s58.xrea.com/nurikabe/sa/q.html?/2/2/j", "unsupported-format", /applet/, {}],
    ["https://example.org/penpa-edit/#m=edit&p=7VZ/b9s2/1/2", "unsupported-format", /Penpa/, {}],
    ...["/ 1u", " /1u", "/\n> 1u", '/"\n"1u"', "/<wbr>1u", "\n2"].map((end) => [
      `nurikabe/4/4${end}`,
      "cut-off",
      /after its size/,
      {},
    ]),
    ...["2\nsolve this", "2j..."].map((data) => [`nurikabe/3/2/${data}`, "cut-off", /seems cut off/, {}]),
    [`${EXAMPLE.replaceAll("\n", "/")}\n${EXAMPLE}`, "extra-data", /second puzzle/, { line: 2 }],
    [`${QUERY}\nnurikabe/3/2/2j2`, "extra-data", /second puzzle/, {}],
    [`/p?a${"/".repeat(5e6)}`, "bad-size", /no board size/, {}],
    [{ ...parse(EXAMPLE), cols: Object.create(null) }, "bad-size", /column count/, {}],
    [`${EXAMPLE}${"'".repeat(1e6)}x`, "extra-data", /after the board/, { line: 21 }],
    [42, "not-a-puzzle", /42/, {}],
  ])("%#", (text, code, cause, place) => {
    expect(refusal(() => check(text))).toMatchObject({ code, message: expect.stringMatching(cause), ...place });
    expect(check(EXAMPLE).complete).toBe(true);
  });

  test("a URL that is cut anywhere in its data", () => {
    for (let end = LINK.lastIndexOf("/") + 2; end < LINK.length; end++)
      expect(refusal(() => parse(LINK.slice(0, end))).code).toBe("cut-off");
  });

  test("a size alone is a blank board, and a file may lack its answer", () => {
    const blank = createBoard("kuroclone", { cols: 6, rows: 5 });
    expect([parse(firstLines(4)), parse("kuroclone/6/5"), parse("https://puzz.link/p?kuroclone/6/5/")]).toEqual([
      blank,
      blank,
      blank,
    ]);
    expect(parse(firstLines(15))).toEqual(parse(LINK));
    expect(check("statuepark/5/5").failcode).toBe("bankLt");
  });

  test("limits", () => {
    expect(check(EXAMPLE, { maxCells: 30 }).complete).toBe(true);
    for (const puzzle of [EXAMPLE, LINK, parse(EXAMPLE)])
      expect(refusal(() => check(puzzle, { maxCells: 29 })).code).toBe("too-large");
    expect(refusal(() => check(EXAMPLE + " ".repeat(2 ** 21), { maxCells: 30 })).message).toMatch(/text is too large/);
    for (const maxCells of [0, 1.5, 2 ** 24 + 1, "9"]) expect(() => check(EXAMPLE, { maxCells })).toThrow(RangeError);
  });

  test("messages carry no control characters", () => {
    expect(refusal(() => check(withLine(18, "\xad\u{e0041} . . . . ."))).message).toContain('"\\u00ad\\udb40\\udc41"');
    expect(refusal(() => check(withLine(18, "\x9b31m\u202e . . . . ."))).message).toContain('"\\u009b31m\\u202e"');
  });
});

describe("writing", () => {
  test("fails, and says where, when the format has no place for something", () => {
    const board = parse(EXAMPLE);
    setEdge(board, "walls", 1, 1, "up", 1);
    expect(refusal(() => toFile(board))).toMatchObject({
      code: "cannot-write",
      row: 2,
      column: 2,
      message: expect.stringMatching(/dangles/),
    });
    expect(parse(toUrl(board)).planes.walls).toEqual(board.planes.walls);
    setCell(board, "numbers", 1, 1, 4096);
    expect(refusal(() => toUrl(board)).message).toMatch(/row 2, column 2.*4095/);
    expect(refusal(() => toUrl(parse("pzprv3/heyawake/1/2/1/0 0/1 2/"))).message).toMatch(/second number/);
    expect(
      refusal(() => toFile(createBoard("nurikabe", { cols: 1, rows: 1, planes: { numbers: [1], shading: [1] } }))).code,
    ).toBe("cannot-write");
    expect(
      refusal(() => toUrl(createBoard("sudoku", { cols: 4, rows: 4, rooms: ["aaaa", "bbbb", "cccc", "dddd"] })))
        .message,
    ).toMatch(/boxes/);
  });

  test("keeps numbers at each step of a URL's escapes", () => {
    const numbers = [0, 15, 16, 255, 256, 4095, 4096, 8191, 8192, 12239, 12240, 77775, 77776, 1126351, -2, -1];
    const board = createBoard("nurikabe", { cols: 16, rows: 1, planes: { numbers } });
    expect(parse(toUrl(board))).toEqual(board);
    setCell(board, "numbers", 0, 0, 1126352);
    expect(refusal(() => toUrl(board)).code).toBe("cannot-write");
  });

  test("keeps metadata, with the braces and slashes in its strings escaped", () => {
    const metadata = { author: "é\u3000:-}", source: "https://example.org/{a", comment: 'two\nlines "quoted"' };
    const file = toFile({ ...parse(EXAMPLE), metadata });
    expect(file.match(/[{}/]/g).join("")).toBe("{{}}");
    expect(parse(file).metadata).toEqual(metadata);
    expect(parse(`${EXAMPLE}\ninfo:${JSON.stringify({ metadata, history: {} }, null, 1)}`).metadata).toEqual(metadata);
  });

  test.each(["", "liar"])("keeps the variant mark %j, and shows it in the verdict", (variant) => {
    const link = LINK.replace("/6/5", `/v:${variant}/6/5`);
    const file = toFile(parse(link));
    expect(file.split("\n").slice(0, 2)).toEqual([`v:${variant}`, "pzprv3"]);
    expect(toUrl(parse(file))).toBe(link);
    expect([check(file).variant, check(EXAMPLE).variant]).toEqual([variant, undefined]);
  });

  test("refuses a variant mark that would not read back", () => {
    for (const variant of ["a/b", "a\nb"])
      expect(refusal(() => toFile({ ...parse(EXAMPLE), variant })).code).toBe("cannot-write");
    for (const variant of ["a&b", "a#b", "a b"])
      expect(refusal(() => toUrl({ ...parse(EXAMPLE), variant })).code).toBe("cannot-write");
  });

  test.each([
    "pzprv3\nsudoku\n1\n. \n+[1,,12,] \n",
    "pzprv3.1\nshimaguni\n1\n2\n0 \n. . \n. + \n. [,2,,] \n",
    "pzprv3\nstatuepark\n1\n1\n2\n11g\n21o\n. \n. \n0 1 \n",
    "pzprv3\nlightup\n1\n2\n1 # \n- . \n",
    "pzprv3\nhitori\n1\n2\n1 2 \n. . \n-1 \n",
  ])("keeps pencil marks: %j", (file) => expect(toFile(parse(file))).toBe(file));

  test.each([
    ["pzprv3/lits/1/2/2/a b/# ./", "pzprv3.1/lits/1/2/1/# ./"],
    ["pzprv3/slither/1/1/4/1 1/1/1/", "pzprv3.1/slither/1/1/4/0/1 1/1/1/"],
    ["pzprv3.1/country/1/2/country_empty/2/0 1/. 1/0/0 0/", "pzprv3.2/country/1/2/country_empty/1/. 1/0/0 0/"],
    ["lits/d/3/1/aab", "lits/3/1/8"],
  ])("reads the older layout %s", (older, current) => expect(parse(older)).toEqual(parse(current)));
});
