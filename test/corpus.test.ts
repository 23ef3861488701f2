import { describe, expect, test } from "vitest";
import { answerOf, check, conflicts, genres, parse, shapeOf, toFile, toUrl } from "pencilcheck";
import { comparable } from "../bench/pzprjs-faults.js";
import { PLACES, boardsOf, codesOf, corpus, hasCorpus, refusal } from "./support/fixtures.js";

if (!hasCorpus) console.warn("The corpus tests are skipped: there is no corpus at ../shared/corpus or $CORPUS_DIR.");

const pzprjsCodes = ({ genre, failures }) => comparable(genre, codesOf(failures));
const hasPlace = (failure) => PLACES.some((kind) => failure[kind]?.length > 0);

/** For each cause that the corpus gives, what our message must say. */
const CAUSES = [
  [/^unknown (genre|flag|token) (\S+)/, ([, what, name]) => `unknown ${what} "${name}"`],
  [/^(unexpected character|bad clue) (\S+)/, ([, what, name]) => `${what} "${name}"`],
  [/^Penpa/, () => "Penpa+ format is not supported"],
  [/^row count/, () => "row count must be a positive"],
  [/^no pzprv3 header/, () => "no pzprv3 header"],
  [/^board too large/, () => "too large"],
  [/.*/, ([cause]) => cause],
];

function outcomeOf(puzzle, answer) {
  try {
    return check(puzzle, { answer }).complete ? "complete" : "fail";
  } catch (error) {
    return error.name === "PuzzleFormatError" ? "refuse" : error.stack;
  }
}

describe.skipIf(!hasCorpus)("the corpus", () => {
  test.each(genres.map(({ id }) => id))("%s: codes, marks and round trips", (id) => {
    const { byCode } = boardsOf(id);
    for (const { id: name, puzzle, url, failcodes, cells, origin } of corpus(`boards/${id}`)) {
      const verdict = check(puzzle, { all: true });
      const board = parse(puzzle);
      expect(pzprjsCodes(verdict), name).toEqual(comparable(id, failcodes));
      expect(check(board, { all: true }), name).toEqual(verdict);
      expect(check(puzzle).failures, name).toEqual(verdict.failures.slice(0, 1));
      expect(codesOf(check(puzzle, { all: true, locate: false }).failures), name).toEqual(codesOf(verdict.failures));
      if (failcodes.length === 0 && ["published", "generated", "pzprjs-sample"].includes(origin))
        expect(verdict.complete, name).toBe(true);
      if (verdict.complete) expect(conflicts(board), name).toEqual([]);
      if (id === "kuroclone" && failcodes.length > 0) expect(verdict.failures[0].cells, name).toEqual(cells);
      for (const failure of verdict.failures) expect(hasPlace(failure), name).toBe(hasPlace(byCode[failure.code]));
      expect(check(puzzle, { all: true, answer: answerOf(board) }).complete, name).toBe(verdict.complete);
      if (origin !== "pzprjs-sample") expect(toFile(board), name).toBe(puzzle);
      if (url) expect([toUrl(board), toUrl(parse(url))], name).toEqual([url, url]);
    }
  });

  test("shapes", () => {
    for (const { rows, canon, id } of corpus("shapes")) expect(shapeOf(rows)).toEqual({ canon, id });
  });

  test("forms", () => {
    for (const { id, text, sameAs, refuse } of corpus("forms")) {
      if (refuse) {
        const [pattern, wording] = CAUSES.find(([candidate]) => candidate.test(refuse));
        expect(refusal(() => parse(text)).message, id).toContain(wording(pattern.exec(refuse)));
      } else {
        expect({ ...parse(text), variant: undefined, metadata: undefined }, id).toEqual(parse(sameAs));
      }
    }
  });

  test.each(["false-accepts", "misreads"])("%s", (name) => {
    for (const { id, puzzle, answer, expect: expected } of corpus(name)) {
      expect(expected.split("-or-"), id).toContain(outcomeOf(puzzle, answer));
    }
  });

  const ours = (name) => corpus(name).filter(({ genre }) => genres.some(({ id }) => id === genre));

  test("published links", ({ skip }) => {
    skip(ours("links").length === 0, "the corpus has none for our genres");
    for (const { id, text, url } of ours("links")) expect.soft(toUrl(parse(text)), id).toBe(url);
  });

  test("answers that the editor of pzprjs would not allow", ({ skip }) => {
    skip(ours("wrong-answers").length === 0, "the corpus has none for our genres");
    for (const { id, puzzle } of ours("wrong-answers")) expect(["fail", "refuse"], id).toContain(outcomeOf(puzzle));
  });

  test("bug reports", () => {
    for (const { id, puzzle, failcodes } of corpus("reports"))
      expect(pzprjsCodes(check(puzzle, { all: true })), id).toEqual(failcodes);
  });
});
