import { once } from "node:events";
import { cellLimit, textLimit } from "../board/limits.js";
import type { Task } from "../node/chunks.js";
import { COMPLETE, ERROR, NO_CONFLICT, addCount, type Counts } from "../node/counts.js";
import { inOrder } from "../node/in-order.js";
import type { BatchOptions } from "../node/records.js";
import { splitLines } from "../node/split.js";
import { Threads } from "../node/threads.js";
import { Exit, causeOf, complain, noteExit } from "./exit.js";
import { openInput } from "./inputs.js";
import { print } from "./output.js";
import { startProgress } from "./progress.js";

export interface BatchFlags extends BatchOptions {
  quiet?: boolean;
}

/** Chunks, which makes 32 MiB of input however slowly the results are read. */
const MOST_UNDER_WAY = 128;

function summary(counts: Counts, records: number): string {
  const lines = [...counts]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([genre, byOutcome]) => {
      const parts = [...byOutcome].sort(([, a], [, b]) => b - a).map(([outcome, count]) => `${outcome} ${count}`);
      return `  ${genre && `${genre}: `}${parts.join(", ")}\n`;
    });
  return `${records} record${records === 1 ? "" : "s"}\n${lines.join("")}`;
}

export async function runBatch(given: string[], { quiet, ...options }: BatchFlags): Promise<void> {
  // Standard input has nothing left to give a second time.
  const files = given.length > 0 ? given.filter((file, i) => file !== "-" || given.indexOf(file) === i) : ["-"];
  const maxLineBytes = textLimit(cellLimit(options.maxCells));
  const counts: Counts = new Map();
  let bytesRead = 0;
  let records = 0;

  async function* tasks(): AsyncGenerator<Task> {
    for (const file of files) {
      try {
        for await (const chunk of splitLines(openInput(file), maxLineBytes)) {
          bytesRead += chunk.content.length;
          yield { chunk, options, asText: true, file: file === "-" ? undefined : file };
        }
      } catch (error) {
        progress?.clear();
        complain(`${file}: ${causeOf(error)}`);
      }
    }
  }

  const isTyped = files.includes("-") && process.stdin.isTTY;
  const progress = process.stderr.isTTY && !isTyped && !quiet ? await startProgress(files) : undefined;
  for await (const outcome of inOrder(tasks(), new Threads(options.jobs, MOST_UNDER_WAY))) {
    for (const [genre, byOutcome] of outcome.counts) {
      for (const [name, count] of byOutcome) {
        addCount(counts, genre, name, count);
        records += count;
        noteExit(
          name === ERROR ? Exit.unreadable : name === COMPLETE || name === NO_CONFLICT ? Exit.complete : Exit.wrong,
        );
      }
    }
    if (process.stdout.isTTY) progress?.clear();
    if (!print(outcome.text)) await once(process.stdout, "drain");
    progress?.update(bytesRead, records);
  }
  progress?.stop();
  if (!quiet) process.stderr.write(summary(counts, records));
}
