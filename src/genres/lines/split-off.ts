// By the name that they once shared, the genres that were split off. `pencilcheck/lazy` reads this too, so it needs nothing.
import type { SplitOff } from "../../vocabulary.js";

export const SPLIT_OFF: Readonly<Record<string, readonly SplitOff[] | undefined>> = {
  icelom: [
    {
      id: "icelom2",
      inUrl: (flags) => !flags.includes("a"),
      inFile: (lines) => lines[2]?.trim() === "skipwhite",
    },
  ],
};
