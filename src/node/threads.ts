import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { quote } from "../board/errors.js";
import { runTask, type Outcome, type Task } from "./chunks.js";
import { recordError } from "./records.js";

/** Enough to keep a worker busy while this thread does a chunk of its own. */
const TASKS_PER_WORKER = 3;
/** Unless a number of jobs is asked for, workers start after this much work: a shorter run would not repay them. */
const WORK_BEFORE_WORKERS_MS = 250;
export const MOST_JOBS = 256;

/** Runs tasks on workers that have room, and otherwise on this thread, so no task waits for a worker to start. */
export class Threads {
  /** How many tasks it pays to have under way. */
  readonly capacity: number;
  private readonly workers: number;
  private workLeftBeforeStart: number;
  private pool: Promise<Piscina> | undefined;
  private readyPool: Piscina | undefined;
  private underWay = 0;

  constructor(
    jobs: number | undefined,
    private readonly workerUrl = new URL("./worker.js", import.meta.url),
  ) {
    if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_JOBS)) {
      throw new RangeError(`jobs must be a whole number from 1 to ${MOST_JOBS}, not ${quote(jobs)}`);
    }
    this.workers = (jobs ?? availableParallelism()) - 1;
    this.capacity = 1 + 4 * TASKS_PER_WORKER * this.workers;
    this.workLeftBeforeStart = jobs === undefined ? WORK_BEFORE_WORKERS_MS : 0;
  }

  /** Never rejects: if a worker dies, each of its records gets an error. */
  async run(task: Task): Promise<Outcome> {
    if (this.workers > 0 && this.workLeftBeforeStart <= 0) this.pool ??= this.start();
    if (this.readyPool && this.underWay < TASKS_PER_WORKER * this.workers) return this.send(this.readyPool, task);
    const started = performance.now();
    const outcome = runTask(task);
    this.workLeftBeforeStart -= performance.now() - started;
    return outcome;
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    const pool = new Piscina({
      filename: this.workerUrl.href,
      minThreads: this.workers,
      maxThreads: this.workers,
      concurrentTasksPerWorker: TASKS_PER_WORKER,
      recordTiming: false,
    });
    // A worker that dies while idle, or never starts, loses nothing: this thread carries on.
    pool.on("error", () => {});
    pool.run(undefined).then(
      () => (this.readyPool = pool),
      () => {},
    );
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
