// npm run bench [-- SECTION...] [--save]. Each section runs in a process of its own.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Argument, program } from "commander";
import { MACHINE, pzprPath } from "./measure.js";

const SECTIONS = [
  "mix",
  "kuroclone",
  "genres",
  "answers",
  "moves",
  "label",
  "conflicts",
  "awkward",
  "memory",
  "startup",
  "pipe",
  "batch",
  "browser",
];

program
  .addArgument(new Argument("[section...]", "by default, all").choices(SECTIONS))
  .option("--save", "rewrite the plot and the pages by genre in docs/")
  .parse();

console.log(MACHINE);
if (!pzprPath) console.log("PZPR_DIR is not set, so pzprjs is left out.");
for (const section of program.args.length > 0 ? program.args : SECTIONS) {
  const script = fileURLToPath(new URL(`sections/${section}.js`, import.meta.url));
  const { status } = spawnSync(process.execPath, ["--expose-gc", script, ...(program.opts().save ? ["--save"] : [])], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
