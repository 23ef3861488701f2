// By the name that they once shared, the genres that were split off. `pencilcheck/lazy` reads this too, so it needs nothing.
import type { SplitOff } from "../vocabulary.js";

export const SPLIT_OFF: Readonly<Record<string, readonly SplitOff[] | undefined>> = {
  bonsan: [
    {
      id: "heyabon",
      inUrl: (flags, data, { cols, rows }) =>
        !flags.includes("c") &&
        /[^0]/.test(data.slice(0, Math.ceil(((cols - 1) * rows) / 5) + Math.ceil((cols * (rows - 1)) / 5))),
      inFile: (lines, { cols, rows }) =>
        lines.slice(2 * rows, 3 * rows - 1 + (cols > 1 ? rows : 0)).some((line) => line.includes("1")),
    },
  ],
  ichimaga: [
    { id: "ichimagam", inUrl: (flags) => flags.includes("m"), inFile: ([kind]) => kind.trim() === "mag" },
    { id: "ichimagax", inUrl: (flags) => flags.includes("x"), inFile: ([kind]) => kind.trim() === "cross" },
  ],
  pipelink: [
    {
      id: "pipelinkr",
      inUrl: (_, data) => /\d/.test(data),
      inFile: (lines, { rows }) => lines.slice(1, rows + 1).some((line) => line.includes("o")),
    },
  ],
  icelom: [
    {
      id: "icelom2",
      inUrl: (flags) => !flags.includes("a"),
      inFile: (lines) => lines[2]?.trim() === "skipwhite",
    },
  ],
};
