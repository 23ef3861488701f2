import { printable } from "../board/errors.js";

export const Exit = { complete: 0, wrong: 1, unreadable: 2 } as const;

/** The worst outcome so far decides the exit code. */
export function noteExit(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

/** Says on standard error that something could not be read. */
export function complain(text: string): void {
  process.stderr.write(`pencilcheck: ${printable(text)}\n`);
  noteExit(Exit.unreadable);
}

export function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === "ENOENT"
    ? "no such file"
    : code === "EISDIR"
      ? "it is a folder"
      : code === "EACCES"
        ? "permission denied"
        : message;
}
