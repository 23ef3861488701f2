import { listCells } from "../cells";
import { firstAlike } from "../column";
import { withExits } from "../degree";
import { label, regionAt } from "../label";
import { beside, touching } from "../mask";
import { heightOf, measure, recordOf, widthOf } from "../measure";
import { allocate, intAt } from "../memory";
import { paint } from "../paint";
import { parts, tally } from "../tally";
import { column, picture, show, showColumn, showLabels } from "./support";

describe("label", () => {
  it("numbers regions by their first cell, also when they merge late", () => {
    expect(showLabels(picture("#.#.#/#.#../###.#").label())).toBe("10102/10100/11103");
  });

  it("joins corners only when asked, and never around the end of a row", () => {
    expect(showLabels(picture("..#/#../.#.").label())).toBe("001/200/030");
    expect(showLabels(picture("..#/#../.#.").label(true))).toBe("001/200/020");
  });

  it("follows links where it is given them", () => {
    const all = picture("###/###");
    const regions = label(all.grid, all.mask, picture("#../.#.").mask, picture("..#/...").mask, false);
    expect(showLabels(regions)).toBe("112/322");
  });

  it("carries a run across the end of a word", () => {
    const labelled = picture(".".repeat(60) + "#".repeat(70) + "/" + ".".repeat(129) + "#").label();
    const regions = measure(labelled);
    expect(labelled.records).toBe(0);
    expect(regions.count).toBe(1);
    expect(recordOf(regions, 1).size).toBe(71);
    expect(widthOf(recordOf(regions, 1))).toBe(70);
    expect(heightOf(regions, recordOf(regions, 1))).toBe(2);
  });

  it("paints a label on each cell", () => {
    const out = allocate(256);
    paint(picture("#.##.#").label(), 0, 1, out);
    const expected = [1, 0, 2, 2, 0, 3, 0];
    for (let i = 0; i < expected.length; i++) expect(intAt(out, i)).toBe(expected[i]);
  });
});

describe("masks", () => {
  it("finds the cells beside others without wrapping", () => {
    const cells = picture("#../#.#");
    expect(show(cells.grid, beside(cells.grid, cells.mask, 1, 0))).toBe(".../.#.");
    expect(show(cells.grid, beside(cells.grid, cells.mask, -1, -1))).toBe(".../.#.");
  });

  it("finds cells that touch the next to the right, or below", () => {
    const cells = picture("##.#/...#");
    expect(show(cells.grid, touching(cells.grid, cells.mask, true))).toBe("#.../....");
    expect(show(cells.grid, touching(cells.grid, cells.mask, false))).toBe("...#/....");
    const ends = picture("..#/#..");
    expect(show(ends.grid, touching(ends.grid, ends.mask, true))).toBe(".../...");
  });

  it("picks cells by the links that leave them", () => {
    const right = picture("##./...");
    const leftAndRightAndDown = 1 << (2 + 4 + 8);
    expect(show(right.grid, withExits(right.grid, right.mask, picture(".#./...").mask, leftAndRightAndDown))).toBe(
      ".#./...",
    );
  });
});

describe("what regions hold", () => {
  it("counts a mask's cells", () => {
    const counts = tally(picture("###.##").label(), picture("#.###.").mask);
    expect(intAt(counts, 0)).toBe(2);
    expect(intAt(counts, 1)).toBe(1);
  });

  it("counts a part once when it enters a region twice", () => {
    const inner = picture("#.#.#/###..").label();
    const list = parts(picture("#####/.....").label(), inner, inner.members);
    expect(intAt(list, 1) - intAt(list, 0)).toBe(2);
  });

  it("finds values that repeat within a region only", () => {
    const cells = picture("###.##");
    const regions = cells.label();
    const listed = listCells(cells.grid, cells.mask);
    const ids: i32[] = [];
    for (let row = 0; row < 5; row++) ids.push(regionAt(regions, intAt(listed, row)));
    expect(showColumn(firstAlike(column([7, 8, 7, 8, 9]), column(ids), 0))).toBe("0 1 0 3 4");
  });
});
