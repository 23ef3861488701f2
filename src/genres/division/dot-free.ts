// Kaitoramma shares its formats with New Kaitoramma, so they have room for dots. A text with any is taken for that genre.
import * as p from "../../vocabulary.js";

const rowOf = ({ cols }: p.Scene): string => `${". ".repeat(cols)}.`;

/** A grid without a plane has a row for each row of cells, which leaves the last row of corners. */
const upperRows = p.tokens(p.choice("."), { role: "clue", rowLength: ({ cols }) => cols + 1 });

export const fileWithoutDots: p.FileSection = {
  planes: [],
  role: "clue",
  read(input) {
    upperRows.read(input);
    const [line, blank] = [input.takeLine("its last row of corners"), rowOf(input.scene)];
    if (line !== blank && line.replace(/\s+/g, " ") !== blank)
      throw input.error("bad-row", `expected a row of ${input.scene.cols + 1} corners, each of them "."`);
  },
  write: (scene) => `${rowOf(scene)} \n`.repeat(scene.rows + 1),
};

/** Only older links, which lack the flag "c", count off their inner corners: 36 for each ".", and then the rest. */
export const urlWithoutDots: p.UrlSection = {
  read(input) {
    if (input.flags.includes("c")) return;
    let left = (input.scene.cols - 1) * (input.scene.rows - 1);
    do {
      const char = input.take("before its last corner");
      if (char !== "." && !(/[\da-z]/.test(char) && parseInt(char, 36) >= left)) throw input.unexpected();
      left -= 36;
    } while (left > 0);
  },
  write: () => "",
};
