import { setImmediate } from "node:timers/promises";
import type { Outcome, Task } from "./chunks.js";
import type { Threads } from "./threads.js";

/** Yields each task's outcome as soon as all before it are out. It reads no further ahead than the threads can use. */
export async function* inOrder(tasks: AsyncIterable<Task>, threads: Threads): AsyncGenerator<Outcome> {
  const queue: Promise<Outcome>[] = [];
  const state = { isReading: true, isWanted: true };
  let wakeConsumer = (): void => {};
  let wakeReader = (): void => {};

  async function read(): Promise<void> {
    for await (const task of tasks) {
      if (!state.isWanted) return;
      queue.push(threads.run(task));
      wakeConsumer();
      // Workers' replies arrive only when the event loop turns.
      if (threads.capacity > 1) await setImmediate();
      while (queue.length >= threads.capacity && state.isWanted)
        await new Promise<void>((resolve) => (wakeReader = resolve));
      if (!state.isWanted) return;
    }
  }

  const reading = read().finally(() => {
    state.isReading = false;
    wakeConsumer();
  });
  reading.catch(() => {});
  try {
    while (state.isReading || queue.length > 0) {
      if (queue.length === 0) {
        await new Promise<void>((resolve) => (wakeConsumer = resolve));
        continue;
      }
      const outcome = await queue[0];
      void queue.shift();
      wakeReader();
      yield outcome;
    }
    await reading;
  } finally {
    state.isWanted = false;
    wakeReader();
    await threads.close();
  }
}
