import { canonicalBitmap, compareBitmaps } from "../bitmap";
import { measure } from "../measure";
import { coincide, congruent, draw, kindOf } from "../shapes";
import { canonicalTile } from "../tile";
import { picture } from "./support";

describe("shapes", () => {
  it("gives a tile and its turn one canonical form", () => {
    expect(canonicalTile(0x0107, 3, 2)).toBe(canonicalTile(0x030202, 2, 3));
    expect(canonicalTile(0x0107, 3, 2)).not.toBe(canonicalTile(0x0207, 3, 2));
  });

  it("tells shapes of one size and box apart", () => {
    const regions = measure(picture("###..#.###/#....#..#./....##....").label());
    expect(congruent(regions, 1, 2)).toBeTruthy();
    expect(congruent(regions, 1, 3)).toBeFalsy();
    expect(coincide(regions, 1, 2, 0)).toBeFalsy();
    expect(kindOf(regions, 2)).toBe(kindOf(regions, 1));
    expect(kindOf(regions, 3)).not.toBe(kindOf(regions, 1));
  });

  it("tells three cells apart that corners join", () => {
    const regions = measure(picture("##..#.#.#../..#..#...##").label(true));
    expect(congruent(regions, 1, 2)).toBeFalsy();
    expect(congruent(regions, 1, 3)).toBeTruthy();
  });

  it("compares shapes wider than a word exactly", () => {
    const bar = "#".repeat(70);
    const gap = ".".repeat(70);
    const nub = (at: i32): string => ".".repeat(at) + "#" + ".".repeat(69 - at);
    const regions = measure(picture([bar, nub(2), gap, nub(67), bar, gap, bar, nub(3)].join("/")).label());
    expect(congruent(regions, 1, 2)).toBeTruthy();
    expect(congruent(regions, 1, 3)).toBeFalsy();
    expect(compareBitmaps(canonicalBitmap(draw(regions, 1), 2), canonicalBitmap(draw(regions, 2), 2))).toBe(0);
    expect(compareBitmaps(canonicalBitmap(draw(regions, 1), 2), canonicalBitmap(draw(regions, 3), 2))).not.toBe(0);
  });
});
