// Names that once stood for several genres. The genres are those that pzprjs reads.
import { parse } from "pencilcheck";
import { createChecker } from "pencilcheck/core";
import { icelom } from "pencilcheck/genres/icelom";
import { checkerFor, genreOf } from "pencilcheck/lazy";
import { expect, test } from "vitest";
import { loadPzpr, pzprPath } from "../bench/measure.js";
import { refusal } from "./support/fixtures.js";

test.each([
  ["icelom/a/3/1/0g1g/0/2", "icelom"],
  ["icelom/3/1", "icelom"],
  ["icelom/3/1/0g1g/0/2", "icelom2"],
  ["pzprv3/icelom/1/3/2/4/allwhite/. 1 ./", "icelom"],
  ["pzprv3/icelom/1/3/2/4/skipwhite/. 1 ./", "icelom2"],
])("%s is read as %s", async (text, id) => {
  const isFile = text.startsWith("pzprv3");
  const link = `https://puzz.link/p?${text}`;
  for (const saved of isFile ? [text.replaceAll("/", "\n"), text.replaceAll("/", " \r\n\r\n"), text] : [text, link]) {
    expect([parse(saved).genre, genreOf(saved)]).toEqual([id, id]);
    expect((await checkerFor(saved)).parse(saved)).toEqual(parse(saved));
  }
  if (pzprPath) expect(new (loadPzpr().Puzzle)().open(isFile ? text : link).pid).toBe(id);
});

test("a checker that lacks the genre meant names it", () => {
  const error = refusal(() => createChecker([icelom]).check("icelom/3/1/0g1g/0/2"));
  expect(error).toMatchObject({ code: "unknown-genre", genre: "icelom2" });
});
