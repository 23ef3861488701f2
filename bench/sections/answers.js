import { check, parse, toFile, toUrl } from "pencilcheck";
import { confirm, figure, flat, printTable, race, times } from "../measure.js";
import { solvedNearTen } from "../workloads.js";

function caseOf(file) {
  const board = parse(file);
  const marks = Array.from(board.planes.shading.values, (mark) => ".#+"[mark]).join("");
  const answer = marks.match(RegExp(`.{${board.cols}}`, "g")).map(flat);
  return { file: flat(toFile(board)), url: flat(toUrl(board)), answer };
}

const SETS = {
  "The README's example": ["pzprv3/nurikabe/2/3/2 # ./. # 2/"],
  ...Object.fromEntries(
    ["nurikabe", "kuroclone", "heyawake"].map((id) => [`${id}, near 10×10`, solvedNearTen(id).map(({ text }) => text)]),
  ),
};

printTable(
  "A URL with an answer grid, against the same board as a file (µs a board)",
  ["Boards", "URL and answer", "File", "Ratio"],
  Object.entries(SETS).map(([name, files]) => {
    const cases = files.map(caseOf);
    const { link, whole } = race({
      link: [cases, ({ url, answer }) => confirm(check(url, { answer }).complete)],
      whole: [cases, ({ file }) => confirm(check(file).complete)],
    });
    return [name, figure(link), figure(whole), times(link / whole)];
  }),
);
