import { createReadStream, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { PuzzleFormatError } from "../board/errors.js";
import { cellLimit, textLimit } from "../board/limits.js";
import { GZIP_CAUSE, isGzip } from "../node/other-files.js";
import { CHUNK_BYTES } from "../node/split.js";

let isInputRead = false;

/** A file's bytes, or those of standard input for "-". */
export function openInput(path: string): AsyncIterable<Buffer> {
  if (path !== "-") return createReadStream(path, { highWaterMark: CHUNK_BYTES });
  if (isInputRead) throw new Error("standard input is named twice, and can be read only once");
  isInputRead = true;
  // Pipes and terminals are sockets. Of the rest, `process.stdin` reads a folder or a disk as empty.
  if (process.stdin instanceof Socket) return process.stdin;
  return createReadStream("", { fd: 0, autoClose: false, highWaterMark: CHUNK_BYTES });
}

/** It stops reading at the limit. */
export async function readFile(path: string, maxCells: number | undefined): Promise<string> {
  const limit = textLimit(cellLimit(maxCells));
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of openInput(path)) {
    length += piece.length;
    if (length > limit) throw new PuzzleFormatError("too-large", `the file is too large: the limit is ${limit} bytes`);
    pieces.push(piece);
  }
  const content = Buffer.concat(pieces);
  if (isGzip(content)) throw new PuzzleFormatError("unsupported-format", GZIP_CAUSE);
  return new TextDecoder().decode(content);
}

/** An argument is a file if there is one of that name, and a puzzle itself only if it looks like one. */
export async function readPuzzle(argument: string, maxCells: number | undefined): Promise<string> {
  const looksLikePuzzle =
    /^\W*https?(:|%3a)|\?|%3f|pzprv3[./\s]|^[a-z_\d]+\/(v:[^/]*\/)?([a-z]+\/)?\d+\/\d+(\/|$)/i.test(argument);
  return looksLikePuzzle && !existsSync(argument) ? argument : readFile(argument, maxCells);
}

/** A folder's files at any depth, in order of name and without hidden ones. Anything else stands for itself. */
export function* filesOf(argument: string, seen = new Set<string>()): Generator<string> {
  if (!existsSync(argument) || !statSync(argument).isDirectory()) {
    yield argument;
    return;
  }
  // A link may lead back up the tree.
  const real = realpathSync(argument);
  if (seen.has(real)) return;
  seen.add(real);
  for (const name of readdirSync(argument).sort())
    if (!name.startsWith(".")) yield* filesOf(join(argument, name), seen);
}
