import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { toFile } from "../../dist/index.js";
import { confirm, figure, median, printTable, pzprPath, times } from "../measure.js";
import { createRandom, range } from "../random.js";
import { generatedKuroclone } from "../workloads.js";

const text = toFile(generatedKuroclone(10, createRandom(1)));
const dist = (name) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));
const probe = fileURLToPath(new URL("../first-check.js", import.meta.url));

const contenders = [
  ["pencilcheck, `import`", "import", dist("index.js")],
  ["pencilcheck, `require`", "require", dist("index.cjs")],
  ...(pzprPath ? [["pzprjs, `require`", "pzprjs", pzprPath]] : []),
];
const rounds = range(21).map(() =>
  contenders.map(([, how, path]) => {
    const { complete, ms } = JSON.parse(execFileSync(process.execPath, [probe, how, path, text], { encoding: "utf8" }));
    confirm(complete);
    return ms;
  }),
);
const medians = contenders.map((_, i) => median(rounds.map((round) => round[i])));

printTable(
  "Load, compile and first check, in a new process (ms)",
  ["Library", "Time", "Against pzprjs"],
  contenders.map(([name], i) => [name, figure(medians[i]), times(medians[2] / medians[i])]),
);
