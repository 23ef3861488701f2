import { listCells } from "../cells";
import { Stretches, trace } from "../trace";
import { picture, showColumn } from "./support";

/** From pictures of the cells that a line leaves to the right and downwards, and of the stops. */
function traced(right: string, down: string, stops: string): Stretches {
  const ends = picture(stops);
  return trace(ends.grid, picture(right).mask, picture(down).mask, ends.mask, listCells(ends.grid, ends.mask));
}

const summary = (found: Stretches): string =>
  [found.from, found.fromSide, found.to, found.toSide, found.turns]
    .map<string>((field: usize) => showColumn(field))
    .join(" | ");

describe("trace", () => {
  it("follows a line once, from its first stop, and counts its turns", () => {
    const found = traced("#../.#.", ".#./...", "#../..#");
    expect(summary(found)).toBe("0 | 4 | 5 | 3 | 2");
    expect(showColumn(found.cells)).toBe("0 1 4 5");
  });

  it("ends a stretch at each stop, and gives -1 for one that reaches none", () => {
    const found = traced("###.", "....", "#.#.");
    expect(summary(found)).toBe("0 2 | 4 4 | 2 -1 | 3 3 | 0 0");
    expect(showColumn(found.owners)).toBe("0 0 0 1 1");
  });

  it("comes back to its own stop round a loop", () => {
    expect(summary(traced("#./#.", "##/..", "#./.."))).toBe("0 | 2 | 0 | 4 | 3");
  });

  it("finds nothing where no line leaves a stop", () => {
    expect(showColumn(traced("#..", "...", "..#").from)).toBe("");
  });
});
