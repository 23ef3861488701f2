// npm run bench [-- SECTION...] [--plot]. Each section runs in a process of its own.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { Argument, program } from "commander";
import { pzprPath } from "./measure.js";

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
  .option("--plot", "redraw docs/performance.svg in the section kuroclone")
  .parse();

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model.trim()}`);
if (!pzprPath) console.log("PZPR_DIR is not set, so pzprjs is left out.");
for (const section of program.args.length > 0 ? program.args : SECTIONS) {
  const script = fileURLToPath(new URL(`sections/${section}.js`, import.meta.url));
  const { status } = spawnSync(process.execPath, ["--expose-gc", script, ...(program.opts().plot ? ["--plot"] : [])], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
