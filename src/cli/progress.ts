// The progress bar of a batch, on a terminal that may also show the results.
import { fstatSync, statSync } from "node:fs";

export interface Progress {
  update(bytes: number, records: number): void;
  /** Frees the bar's line for other text. The bar is soon drawn again, below that. */
  clear(): void;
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

export async function startProgress(files: string[]): Promise<Progress> {
  // A SingleBar ends by going back to the line where it began, and erases the result that is there by then.
  const { MultiBar } = await import("cli-progress");
  const total = totalBytes(files);
  const format = total
    ? "[{bar}] {percentage}% | {records} records | {eta_formatted} left"
    : "{records} records in {duration_formatted}";
  const bars = new MultiBar({
    format,
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
    forceRedraw: true,
  });
  const bar = bars.create(total || Number.MAX_SAFE_INTEGER, 0, { records: 0 });
  // A pipe may lead back to this terminal, where a short run's results should not follow a bar.
  if (fstatSync(1).isFile()) bars.update();
  return {
    update: (bytes, records) => bar.update(bytes, { records }),
    clear: () => void process.stderr.write("\r\x1b[K"),
    stop: () => bars.stop(),
  };
}
