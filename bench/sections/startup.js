import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { toFile } from "pencilcheck";
import { confirm, figure, median, printTable, pzprPath, times } from "../measure.js";
import { createRandom, range } from "../random.js";
import { generatedKuroclone } from "../workloads.js";

const text = toFile(generatedKuroclone(10, createRandom(1)));
const probe = fileURLToPath(new URL("../first-check.js", import.meta.url));

const contenders = [
  ["The main entry, `import`", "import", "main"],
  ["The main entry, `require`", "require", "main"],
  ["The core with Kuroclone, `import`", "import", "core"],
  ["The core with Kuroclone, `require`", "require", "core"],
  ...(pzprPath ? [["pzprjs, `require`", "require", "pzprjs"]] : []),
];
const rounds = range(21).map(() =>
  contenders.map(([, how, entry]) => {
    const { complete, ms } = JSON.parse(
      execFileSync(process.execPath, [probe, how, entry, text], { encoding: "utf8" }),
    );
    confirm(complete);
    return ms;
  }),
);
const medians = contenders.map((_, i) => median(rounds.map((round) => round[i])));

printTable(
  "Load, compile and first check, in a new process (ms)",
  ["Library", "Time", "Against pzprjs"],
  contenders.map(([name], i) => [name, figure(medians[i]), times(medians[4] / medians[i])]),
);
