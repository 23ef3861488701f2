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
  ["bonsan/2/1/01g", "bonsan"],
  ["bonsan/c/2/1/1g", "bonsan"],
  ["bonsan/2/1/g1g", "heyabon"],
  ["pzprv3/bonsan/2/2/1 ./. ./0 0/0 0/0/0/0 0/1/0/0 0/", "bonsan"],
  ["pzprv3/bonsan/2/2/1 ./. ./0 0/0 0/0/0/0 1/1/0/0 0/", "heyabon"],
  ["ichimaga/2/1/11", "ichimaga"],
  ["ichimaga/m/2/1/11", "ichimagam"],
  ["ichimaga/x/2/1/11", "ichimagax"],
  ["pzprv3/ichimaga/1/2/mag/1 1/", "ichimagam"],
  ["pzprv3/ichimaga/1/2/cross/1 1/", "ichimagax"],
  ["kramma/c/2/2/00", "kramma"],
  ["kramma/2/2/190", "kramma"],
  ["kramma/2/2/090", "kramman"],
  [`kramma/7/7/.${"1".repeat(17)}`, "kramma"],
  [`kramma/8/7/.5${"0".repeat(19)}`, "kramman"],
  ["pzprv3/kramma/2/2/1 ./. 1/. . ./. . ./. . ./1/1/0 0/", "kramma"],
  ["pzprv3/kramma/2/2/1 ./. 1/. . ./. 1 ./. . ./1/1/0 0/", "kramman"],
  ["pipelink/2/1/ah", "pipelink"],
  ["pipelink/2/1/a0", "pipelinkr"],
  ["pzprv3/pipelink/1/2/circle/o ./", "pipelinkr"],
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
