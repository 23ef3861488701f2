import { once } from "node:events";
import { createReadStream, fstatSync, statSync } from "node:fs";
import { cellLimit, textLimit } from "../board/limits.js";
import type { Task } from "../node/chunks.js";
import { COMPLETE, ERROR, NO_CONFLICT, addCount, type Counts } from "../node/counts.js";
import { inOrder } from "../node/in-order.js";
import type { BatchOptions } from "../node/records.js";
import { splitLines } from "../node/split.js";
import { Threads } from "../node/threads.js";
import { Exit, causeOf, complain, noteExit } from "./exit.js";

export interface BatchFlags extends BatchOptions {
  quiet?: boolean;
}

interface Progress {
  update(bytes: number, payload: { records: number }): void;
  stop(): void;
}

/** The size of all the input, or 0 if some of it is a pipe or cannot be read. */
function totalBytes(files: string[]): number {
  try {
    const stats = files.map((file) => (file === "-" ? fstatSync(0) : statSync(file)));
    return stats.every((stat) => stat.isFile()) ? stats.reduce((sum, { size }) => sum + size, 0) : 0;
  } catch {
    return 0;
  }
}

async function startProgress(files: string[]): Promise<Progress> {
  const { SingleBar } = (await import("cli-progress")).default;
  const total = totalBytes(files);
  const format = total
    ? "[{bar}] {percentage}% | {records} records | {eta_formatted} left"
    : "{records} records in {duration_formatted}";
  const bar = new SingleBar({ format, stream: process.stderr, clearOnComplete: true, linewrap: true });
  bar.start(total || Number.MAX_SAFE_INTEGER, 0, { records: 0 });
  return bar;
}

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
  const files = given.length > 0 ? given : ["-"];
  const maxLineBytes = textLimit(cellLimit(options.maxCells));
  const counts: Counts = new Map();
  let bytesRead = 0;
  let records = 0;

  async function* tasks(): AsyncGenerator<Task> {
    for (const file of files) {
      try {
        const stream = file === "-" ? process.stdin : createReadStream(file, { highWaterMark: 1 << 18 });
        for await (const chunk of splitLines(stream, maxLineBytes)) {
          bytesRead += chunk.content.length;
          yield { chunk, options, asText: true, file: file === "-" ? undefined : file };
        }
      } catch (error) {
        complain(`${file}: ${causeOf(error)}`);
      }
    }
  }

  const isTyped = files.includes("-") && process.stdin.isTTY;
  const progress = process.stderr.isTTY && !isTyped && !quiet ? await startProgress(files) : undefined;
  for await (const outcome of inOrder(tasks(), new Threads(options.jobs))) {
    for (const [genre, byOutcome] of outcome.counts) {
      for (const [name, count] of byOutcome) {
        addCount(counts, genre, name, count);
        records += count;
        noteExit(
          name === ERROR ? Exit.unreadable : name === COMPLETE || name === NO_CONFLICT ? Exit.complete : Exit.wrong,
        );
      }
    }
    // Results that share the terminal with the bar overwrite it, and it is drawn again below them.
    if (progress && process.stdout.isTTY) process.stderr.write("\r\x1b[K");
    if (!process.stdout.write(outcome.text)) await once(process.stdout, "drain");
    progress?.update(bytesRead, { records });
  }
  progress?.stop();
  if (!quiet) process.stderr.write(summary(counts, records));
}
