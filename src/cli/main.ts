import { createRequire } from "node:module";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { printable } from "../board/errors.js";
import { DEFAULT_MAX_CELLS, MOST_CELLS } from "../board/limits.js";
import { MOST_JOBS } from "../node/threads.js";
import { runBatch } from "./batch.js";
import { runBench } from "./bench.js";
import { runCheck } from "./check.js";
import { runDraw } from "./draw.js";
import { Exit, causeOf, complain, noteExit } from "./exit.js";
import { runGenres } from "./genres.js";
import { abandonOutput, print } from "./output.js";

const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && +text >= least && +text <= most) return +text;
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

function boardSize(text: string): [cols: number, rows: number] {
  const [cols, rows = cols, ...extra] = text.split(/[x×]/i).map(wholeNumber(4, MOST_CELLS));
  if (extra.length > 0 || cols * rows > MOST_CELLS)
    throw new InvalidArgumentError(`Give N or COLSxROWS, with at most ${MOST_CELLS} cells.`);
  return [cols, rows];
}

const lang = (): Option =>
  new Option("--lang <lang>", "the language of names and messages").choices(["en", "ja"]).default("en");
const all = (): Option => new Option("--all", "run every rule, not only up to the first that fails");
const answer = (): Option =>
  new Option("--answer <file>", "take the answer from a file: rows of text, JSON, or a reply that marks one block");
const maxCells = (): Option =>
  new Option("--max-cells <n>", `refuse larger boards (default: ${DEFAULT_MAX_CELLS})`).argParser(
    wholeNumber(1, MOST_CELLS),
  );

const EXIT_CODES =
  "\nExit code: 0 if all are complete, 1 if one is wrong,\n2 if one is unreadable, the call is, or the output is cut short.";

const program = new Command("pencilcheck")
  .description("Checks answers to pencil puzzles, from pzprv3 files and puzz.link URLs.")
  .version((createRequire(import.meta.url)("../package.json") as { version: string }).version)
  .configureOutput({ writeOut: print, outputError: (text, write) => write(text.split("\n").map(printable).join("\n")) })
  .exitOverride();

program
  .command("check")
  .description("check files, folders or URLs, and show what is wrong")
  .argument("<puzzle...>", 'a file, a folder, a URL, or "-" for standard input')
  .addOption(answer())
  .addOption(all())
  .addOption(lang())
  .option("--json", "print a line of JSON for each puzzle")
  .addOption(maxCells())
  .addHelpText("after", EXIT_CODES)
  .action(runCheck);

program
  .command("batch")
  .description(
    'check JSON Lines of { "id"?, "puzzle", "answer"?, "symbols"?, "moves"? }, and write a line for each, in order',
  )
  .argument("[file...]", "by default, standard input")
  .addOption(all())
  .option("--no-locate", "leave out the cells and edges of failures")
  .option("--conflicts", "give only what no way of finishing each board can mend")
  .option("--with-conflicts", "give those beside the verdict")
  .option("--explain", "add the offences of each failure, one by one")
  .option("--message", "add a sentence for the verdict and for each failure")
  .addOption(lang().implies({ message: true }))
  .option("--text", "add the board as text")
  .option("--pzprv3", "add the board as a file, which can be the next record's puzzle")
  .option("--jobs <n>", "the most threads to use (default: one for each processor)", wholeNumber(1, MOST_JOBS))
  .addOption(maxCells())
  .option("--quiet", "show neither progress nor counts")
  .addHelpText("after", EXIT_CODES)
  .action(runBatch);

program
  .command("draw")
  .description("write a board as SVG or text, with its failures marked")
  .argument("<puzzle>", 'a file, a URL, or "-" for standard input')
  .option("-o, --output <file>", "by default, standard output")
  .addOption(answer())
  .addOption(all())
  .option("--text", "write characters in place of SVG")
  .option("--no-marks", "do not mark failures")
  .addOption(maxCells())
  .action(runDraw);

program
  .command("genres")
  .description("list the supported genres")
  .addOption(lang())
  .option("--json", "print a line of JSON for each, with its rules and codes")
  .action(runGenres);

program
  .command("bench")
  .description("time checks of generated, solved boards on this machine")
  .addOption(new Option("--size <size>", "N or COLSxROWS").argParser(boardSize).default([100, 100], "100"))
  .option("--seed <n>", "the same seed gives the same boards", wholeNumber(0, 2 ** 32 - 1), 1)
  .option("--json", "print the figures as JSON")
  .action(runBench);

process.stdout.on("error", abandonOutput);
// Counts and complaints that cannot be shown change no verdict.
process.stderr.on("error", () => {});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) complain(causeOf(error));
  else if (error.exitCode !== 0) noteExit(Exit.unreadable);
});
