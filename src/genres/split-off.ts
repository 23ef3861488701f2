// By the name that they once shared, the genres that were split off. `pencilcheck/lazy` reads this too, so it needs nothing.
import type { SplitOff } from "../vocabulary.js";

export const SPLIT_OFF: Readonly<Record<string, readonly SplitOff[] | undefined>> = {
  bonsan: [
    {
      id: "heyabon",
      inUrl: (flags, data, { cols, rows }) =>
        !flags.includes("c") &&
        /[^0]/.test(data.slice(0, Math.ceil(((cols - 1) * rows) / 5) + Math.ceil((cols * (rows - 1)) / 5))),
      // Its walls follow two grids of cells. In one column, those between columns have no lines.
      inFile: (body, { cols, rows }) =>
        body
          .trimStart()
          .split(/[\r\n]\s*/, 3 * rows - 1 + (cols > 1 ? rows : 0))
          .some((line, i) => i >= 2 * rows && line.includes("1")),
    },
  ],
  ichimaga: [
    { id: "ichimagam", inUrl: (flags) => flags.includes("m"), inFile: (body) => /^\s*mag\b/.test(body) },
    { id: "ichimagax", inUrl: (flags) => flags.includes("x"), inFile: (body) => /^\s*cross\b/.test(body) },
  ],
  kramma: [
    {
      id: "kramman",
      // Without the flag, the data starts with the count of inner corners before the first dot.
      inUrl(flags, data, { cols, rows }) {
        const gap = flags.includes("c") ? null : /^(\.*)([\da-z])/.exec(data);
        return !!gap && 36 * gap[1].length + parseInt(gap[2], 36) < (cols - 1) * (rows - 1);
      },
      // Its grid of corners follows that of the cells.
      inFile: (body, { rows }) =>
        body
          .trimStart()
          .split(/[\r\n]\s*/, 2 * rows + 1)
          .some((line, i) => i >= rows && line.includes("1")),
    },
  ],
  pipelink: [
    {
      id: "pipelinkr",
      inUrl: (_, data) => /\d/.test(data),
      inFile: (body) => /^\s*\S+\s[\s.a-g-]*o/.test(body),
    },
  ],
  icelom: [
    {
      id: "icelom2",
      inUrl: (flags) => !flags.includes("a"),
      inFile: (body) => /^\s*\d+\s+\d+\s+skipwhite\b/.test(body),
    },
  ],
};
