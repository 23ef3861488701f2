import * as Op from "../../src/engine/ops";
import { any, choose, combine, firstAlike, gather, group, indices, put, shorten, total } from "../column";
import { lookUp } from "../dictionary";
import { column, showColumn } from "./support";

describe("columns", () => {
  it("combines with a column or a number, also past the first vector", () => {
    const values = column([1, -2, 3, 4, 5]);
    expect(showColumn(combine(Op.ADD, values, indices(5), false, 0))).toBe("1 -1 5 7 9");
    expect(showColumn(combine(Op.ABOVE, values, 3, true, 0))).toBe("0 0 0 -1 -1");
    expect(showColumn(combine(Op.BIT_COUNT, values, 0b101, true, 0))).toBe("1 1 1 1 2");
    expect(showColumn(combine(Op.UNLESS_BLANK, column([-1, 0, -2]), 9, true, 0))).toBe("9 0 -2");
  });

  it("chooses between columns and numbers", () => {
    const truths = column([-1, 0, -1]);
    expect(showColumn(choose(truths, column([1, 2, 3]), 9, 0b10))).toBe("1 9 3");
    expect(showColumn(choose(truths, 7, column([1, 2, 3]), 0b01))).toBe("7 2 7");
  });

  it("sees no truth past its end", () => {
    const truths = column([0, 0, 0, 0, 0, -1]);
    expect(any(truths)).toBeTruthy();
    shorten(truths, 5);
    expect(any(truths)).toBeFalsy();
    expect(any(column([]))).toBeFalsy();
  });

  it("folds all rows, or each group, and leaves out those of no group", () => {
    const values = column([5, 1, 7, 2, 9]);
    expect(total(Op.MIN, values, 3)).toBe(1);
    expect(showColumn(group(Op.ADD, values, column([0, 2, 0, -1, 3]), 3, 0))).toBe("12 0 1");
  });

  it("reads and writes only the rows that exist", () => {
    const values = column([5, 6, 7]);
    expect(showColumn(gather(values, true, column([2, -1, 3, 0]), -9))).toBe("7 -9 -9 5");
    expect(showColumn(put(values, column([1, -1, 3]), column([0, 1, 2])))).toBe("5 0 7");
    expect(showColumn(values)).toBe("5 6 7");
  });

  it("finds the first wanted row that is alike in both columns", () => {
    const wanted = column([0, -1, -1, -1, -1]);
    expect(showColumn(firstAlike(column([4, 4, 4, 4, -4]), column([1, 1, 2, 1, 1]), wanted))).toBe("0 1 2 1 4");
  });

  it("looks a function up by both its arguments", () => {
    expect(showColumn(lookUp(1, column([2, 2, 3, 2]), column([1, 5, 1, 1])))).toBe("10201 10205 10301 10201");
  });

  it("does so for a negative first argument too", () => {
    expect(showColumn(lookUp(2, column([-1, -1]), column([1, 5])))).toBe("19901 19905");
  });
});
