import { runTask, type Outcome, type Task } from "./chunks.js";

/** Without a task, it only shows that the thread is ready. */
export default function work(task: Task | undefined): Outcome | undefined {
  return task && runTask(task);
}
