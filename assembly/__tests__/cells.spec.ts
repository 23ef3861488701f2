import {
  coordinate,
  countAlong,
  exitsAt,
  gatherBits,
  listCells,
  ringAt,
  scatterBits,
  sidesAt,
  sight,
  step,
} from "../cells";
import { column, picture, show, showColumn } from "./support";

describe("columns of cells", () => {
  it("lists a mask across the end of a word", () => {
    const cells = picture("#" + ".".repeat(62) + "##.#");
    expect(showColumn(listCells(cells.grid, cells.mask))).toBe("0 63 64 66");
  });

  it("takes cells off the board as in no mask", () => {
    const cells = picture("#./.#");
    expect(showColumn(gatherBits(cells.grid, cells.mask, column([3, 1, -1, 4])))).toBe("-1 0 0 0");
    expect(show(cells.grid, scatterBits(cells.grid, column([1, 2, -1, 4]), column([-1, 0, -1, -1])))).toBe(".#/..");
  });

  it("steps to a neighbour, and never around the end of a row", () => {
    const grid = picture(".../...").grid;
    expect(showColumn(step(grid, column([0, 2, 5, -1]), 4, true))).toBe("1 -1 -1 -1");
    expect(showColumn(step(grid, column([3, 3, 3, 1]), column([1, 2, 3, 2]), false))).toBe("0 -1 -1 4");
    expect(showColumn(coordinate(grid, column([2, 3]), true))).toBe("0 1");
    expect(showColumn(coordinate(grid, column([2, 3]), false))).toBe("2 0");
  });

  it("gives the links that leave a cell, and those along its sides", () => {
    const right = picture("##./#..");
    const down = picture(".#./...").mask;
    expect(showColumn(exitsAt(right.grid, right.mask, down, column([0, 1, 4, 5])))).toBe("8 14 5 0");
    expect(showColumn(sidesAt(picture("..").grid, right.mask, down, column([0, 1])))).toBe("3 2");
  });

  it("cuts the square around a cell off at the frame", () => {
    const all = picture("###/###");
    expect(showColumn(ringAt(all.grid, all.mask, column([0, 5])))).toBe([0b110110000, 0b000011011].join(" "));
  });

  it("sees along the runs of a mask, from within it and from outside", () => {
    const cells = picture("##.#/.###/.#..");
    expect(showColumn(sight(cells.grid, cells.mask, column([0, 1, 2, 5, 7])))).toBe("1 3 4 4 3");
  });

  it("counts in each direction as far as the frame, without the cell itself", () => {
    const cells = picture("#.##/.#.#/##..");
    const counts = countAlong(cells.grid, cells.mask, column([0, 1, 7, 8, 11]), column([4, 2, 3, 1, 4]));
    expect(showColumn(counts)).toBe("2 2 1 1 0");
  });
});
