import { allocateFilled, intAt } from "../memory";
import { readNames } from "../names";
import { BAD_SHAPE } from "../scan";
import { readGrid } from "../tokenise";
import { padded, showBytes } from "./support";

function read(text: string, cols: i32, rows: i32, first: usize, second: usize = 0): usize {
  const at = padded(text);
  const end = readGrid(at, at + text.length + 1, cols, rows, cols, 1, 0b10, first, second, 0);
  return end == BAD_SHAPE ? BAD_SHAPE : end - at;
}

describe("readGrid", () => {
  it("fills planes of both widths, over any white space, and stops after the last row", () => {
    const bytes = allocateFilled(6, 0);
    const ints = allocateFilled(24, 0);
    expect(read(" # .\t#x\r\n\n. . #\nrest", 3, 2, bytes, ints)).toBe(16);
    expect(showBytes(bytes, 6)).toBe("z" + "1a" + "z" + "1a1a" + "z");
    expect(intAt(ints, 2)).toBe(-35);
  });

  it("refuses a short row, a long row and a missing row", () => {
    const bytes = allocateFilled(4, 0);
    expect(read("#\n# # #", 2, 2, bytes)).toBe(BAD_SHAPE);
    expect(read("# # #\n#", 2, 2, bytes)).toBe(BAD_SHAPE);
    expect(read("# #\n", 2, 2, bytes)).toBe(BAD_SHAPE);
  });
});

describe("readNames", () => {
  it("puts walls between different names, and none on the frame", () => {
    const text = "1 1 12\n1 12 12";
    const at = padded(text);
    const walls = allocateFilled(17, 0);
    expect(readNames(at, at + text.length + 1, 3, 2, walls)).toBe(at + text.length + 1);
    expect(showBytes(walls, 17)).toBe("000" + "010" + "000" + "0010" + "0100");
  });
});
