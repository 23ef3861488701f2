import { withExits } from "../degree";
import { label } from "../label";
import { beside, touching } from "../mask";
import { heightOf, measure, recordOf, widthOf } from "../measure";
import { allocate, intAt, setInt } from "../memory";
import { paint } from "../paint";
import { parts, repeats, tally } from "../tally";
import { picture, show, showLabels } from "./support";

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
    const regions = picture(".".repeat(60) + "#".repeat(70) + "/" + ".".repeat(129) + "#").label();
    measure(regions);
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

  it("finds cells that touch, apart from allowed pairs", () => {
    const cells = picture("##.#/...#");
    const none = picture("..../....").mask;
    expect(show(cells.grid, touching(cells.grid, cells.mask, cells.mask, none))).toBe("...#/...#");
    expect(touching(cells.grid, cells.mask, cells.mask, cells.mask)).toBe(0);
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
    expect(intAt(counts, 1)).toBe(2);
    expect(intAt(counts, 2)).toBe(1);
  });

  it("counts a part once when it enters a region twice", () => {
    const inner = picture("#.#.#/###..").label();
    const list = parts(picture("#####/.....").label(), inner, inner.members);
    expect(intAt(list, 1) - intAt(list, 0)).toBe(2);
  });

  it("finds values that repeat within a region only", () => {
    const cells = picture("###.##");
    const values = allocate(24);
    const given = [7, 8, 7, 7, 8, 9];
    for (let i = 0; i < 6; i++) setInt(values, i, given[i]);
    expect(show(cells.grid, repeats(cells.label(), values, cells.mask))).toBe("#.#...");
  });
});
