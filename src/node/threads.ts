import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Piscina } from "piscina";
import { quote } from "../board/errors.js";
import { canTravel, runTask, type Outcome, type Task } from "./chunks.js";
import { recordError } from "./records.js";

/** Enough to keep a worker busy while this thread does a chunk of its own. */
const TASKS_PER_WORKER = 3;
/** Unless a number of jobs is asked for, workers start after this much work: a shorter run would not repay them. */
const WORK_BEFORE_WORKERS_MS = 250;
export const MOST_JOBS = 256;

/** The worker's file, unless a bundler has moved this code out of the package and among other people's files. */
function ownWorker(): string | undefined {
  const folder = dirname(fileURLToPath(import.meta.url));
  const installed = dirname(createRequire(import.meta.url).resolve("pencilcheck/node"));
  return folder === installed ? join(folder, "worker.cjs") : undefined;
}

/** Runs tasks on workers that have room, and otherwise on this thread, so no task waits for a worker to start. */
export class Threads {
  /** How many tasks it pays to have under way. */
  readonly capacity: number;
  private readonly workers: number;
  private workLeftBeforeStart: number;
  private pool: Promise<Piscina | undefined> | undefined;
  private readyPool: Piscina | undefined;
  private firstReplies: Promise<unknown> | undefined;
  private underWay = 0;

  constructor(
    jobs: number | undefined,
    mostUnderWay: number,
    private readonly findWorker = ownWorker,
  ) {
    if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_JOBS)) {
      throw new RangeError(`jobs must be a whole number from 1 to ${MOST_JOBS}, not ${quote(jobs)}`);
    }
    this.workers = Math.min(jobs ?? availableParallelism(), mostUnderWay) - 1;
    this.capacity = Math.min(1 + 4 * TASKS_PER_WORKER * this.workers, mostUnderWay);
    this.workLeftBeforeStart = jobs === undefined ? WORK_BEFORE_WORKERS_MS : 0;
  }

  /** Never rejects: if a worker dies, each of its records gets an error. */
  async run(task: Task): Promise<Outcome> {
    // Where no pool can start, as under Node's permission model or in a bundle, this thread does all the work.
    if (this.workers > 0 && this.workLeftBeforeStart <= 0) this.pool ??= this.start().catch(() => undefined);
    if (this.readyPool && this.underWay < TASKS_PER_WORKER * this.workers && canTravel(task.chunk))
      return this.send(this.readyPool, task);
    const started = performance.now();
    const outcome = runTask(task);
    this.workLeftBeforeStart -= performance.now() - started;
    return outcome;
  }

  async close(): Promise<void> {
    const pool = await this.pool;
    // Node 20 aborts the whole process if a worker is ended while it loads its module.
    await this.firstReplies;
    await pool?.destroy();
  }

  private async start(): Promise<Piscina | undefined> {
    const filename = this.findWorker();
    if (!filename) return undefined;
    const { Piscina } = await import("piscina");
    const pool = new Piscina({
      filename,
      minThreads: this.workers,
      maxThreads: this.workers,
      concurrentTasksPerWorker: TASKS_PER_WORKER,
      recordTiming: false,
    });
    // A worker that dies while idle, or never starts, loses nothing: this thread carries on.
    pool.on("error", () => {});
    const greet = (): Promise<unknown> =>
      pool.run(undefined).then(
        () => (this.readyPool = pool),
        () => {},
      );
    this.firstReplies = Promise.all(Array.from({ length: this.workers }, greet));
    return pool;
  }

  private async send(pool: Piscina, task: Task): Promise<Outcome> {
    this.underWay++;
    try {
      return (await pool.run(task)) as Outcome;
    } catch (error) {
      const { name, message } = error as Error;
      if (name === "DataCloneError") return runTask(task);
      return runTask(task, (record, line) =>
        recordError(record, line, "worker-died", `the worker that held this record died: ${message}`),
      );
    } finally {
      this.underWay--;
    }
  }
}
