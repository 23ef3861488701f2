import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { Exit, complain, noteExit } from "./exit.js";

/** Ends the run, whose output would have a hole. A closed pipe needs no message: its reader has seen enough. */
export function abandonOutput(error: NodeJS.ErrnoException): never {
  if (error.code !== "EPIPE") complain(`cannot write the output: ${error.message}`);
  noteExit(Exit.unreadable);
  process.exit();
}

/** Writes all of the text to standard output, or ends the run. False means: wait for "drain" before writing more. */
export function print(text: string): boolean {
  // Pipes and terminals are sockets. For anything else, `process.stdout` drops what a short write leaves over.
  if (process.stdout instanceof Socket) return process.stdout.write(text);
  try {
    writeFileSync(1, text);
  } catch (error) {
    abandonOutput(error as NodeJS.ErrnoException);
  }
  return true;
}
