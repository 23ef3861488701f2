// Cuts a source into chunks as it arrives, without waiting for more. No chunk shares memory with the source.
import { setImmediate } from "node:timers/promises";
import { quote } from "../board/errors.js";
import type { Chunk } from "./chunks.js";
import { otherKindOf } from "./other-files.js";
import { recordError, type BatchOptions } from "./records.js";
import { snapshotOf, type Snapshot } from "./snapshot.js";

const LINE_FEED = 10;
export const CHUNK_BYTES = 1 << 18;
const CHUNK_RECORDS = 64;

type Source<T> = AsyncIterable<T> | Iterable<T>;

/** What `take` makes of each item. Awaiting the item first, as `for await` does, would let other code refill it. */
async function* takeEach<T>(source: Source<unknown>, take: (item: unknown) => T): AsyncGenerator<T> {
  if (Symbol.asyncIterator in Object(source)) for await (const item of source) yield take(item);
  else for (const item of source as Iterable<unknown>) yield take(isThenable(item) ? await item : item);
}

const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | null | undefined)?.then === "function";

function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) count++;
  return count;
}

/** UTF-8 cannot hold half a surrogate pair, but a JSON escape can. */
function encode(text: string): Buffer {
  return Buffer.from(text.replace(/\p{Cs}/gu, (half) => `\\u${half.charCodeAt(0).toString(16)}`));
}

/** Cuts pieces into chunks of whole lines. A line longer than `maxLineBytes` is skipped as it comes, never held. */
class LineCutter {
  private firstLine = 1;
  private begun: Buffer[] = [];
  private begunBytes = 0;
  /** The first half of a surrogate pair inside which the text was cut. */
  private half = "";

  constructor(private readonly maxLineBytes: number) {}

  cut(piece: unknown): Chunk[] {
    if (typeof piece === "string") {
      const text = this.half + piece;
      this.half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      return this.cutBytes(encode(text.slice(0, text.length - this.half.length)));
    }
    if (!ArrayBuffer.isView(piece))
      throw new TypeError(`a piece of JSON Lines must be a Uint8Array or a string, not ${quote(piece)}`);
    this.releaseHalf();
    return this.cutBytes(Buffer.from(piece.buffer, piece.byteOffset, piece.byteLength));
  }

  /** The last line, if no line feed ends it. */
  finish(): Chunk[] {
    this.releaseHalf();
    if (this.begunBytes > this.maxLineBytes) return [this.overlong()];
    return this.begunBytes > 0 ? [{ firstLine: this.firstLine, content: Buffer.concat(this.begun) }] : [];
  }

  private cutBytes(bytes: Buffer): Chunk[] {
    const chunks: Chunk[] = [];
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      let piece = bytes.subarray(start, start + CHUNK_BYTES);
      const firstEnd = piece.indexOf(LINE_FEED);
      if (firstEnd >= 0) {
        if (this.begunBytes + firstEnd > this.maxLineBytes) {
          chunks.push(this.overlong());
          this.begun = [];
          piece = piece.subarray(firstEnd + 1);
        }
        const end = piece.lastIndexOf(LINE_FEED) + 1;
        const content = Buffer.concat([...this.begun, piece.subarray(0, end)]);
        chunks.push({ firstLine: this.firstLine, content });
        this.firstLine += countLines(content);
        [this.begun, this.begunBytes, piece] = [[], 0, piece.subarray(end)];
      }
      this.keep(piece);
    }
    return chunks;
  }

  private keep(partOfLine: Buffer): void {
    this.begunBytes += partOfLine.length;
    if (this.begunBytes > this.maxLineBytes) this.begun = [];
    else this.begun.push(Buffer.from(partOfLine));
  }

  private releaseHalf(): void {
    if (this.half) this.keep(encode(this.half));
    this.half = "";
  }

  private overlong(): Chunk {
    const line = this.firstLine++;
    const cause = `the line is longer than the limit of ${this.maxLineBytes} bytes`;
    return { firstLine: line, content: [{ result: recordError(undefined, line, "too-large", cause) }] };
  }
}

async function* chunksOf(source: Source<Uint8Array | string>, maxLineBytes: number): AsyncGenerator<Chunk> {
  const cutter = new LineCutter(maxLineBytes);
  for await (const chunks of takeEach(source, (piece) => cutter.cut(piece))) yield* chunks;
  yield* cutter.finish();
}

/** A source that is another kind of file gives one error, and is read no further. */
export async function* splitLines(source: Source<Uint8Array | string>, maxLineBytes: number): AsyncGenerator<Chunk> {
  let cause: string | null | undefined;
  for await (const chunk of chunksOf(source, maxLineBytes)) {
    if (cause === undefined) cause = chunk.content instanceof Uint8Array ? otherKindOf(chunk.content) : null;
    yield cause ? { firstLine: 1, content: [{ result: recordError(undefined, 1, "bad-record", cause) }] } : chunk;
    if (cause) return;
  }
}

/** Groups the records that are there at once. A record never waits for a later one. */
export async function* groupRecords(source: Source<unknown>, options: BatchOptions): AsyncGenerator<Chunk> {
  let line = 1;
  const snapshots = takeEach(source, (record) => snapshotOf(record, line++, options));
  let firstLine = 1;
  let next = snapshots.next();
  try {
    for (let step: IteratorResult<Snapshot> | undefined = await next; !step.done; step = await next) {
      const content: Snapshot[] = [];
      const pause = setImmediate(undefined);
      for (let bytes = 0; step && !step.done && content.length < CHUNK_RECORDS && bytes < CHUNK_BYTES;) {
        content.push(step.value);
        if ("bytes" in step.value) bytes += step.value.bytes;
        next = snapshots.next();
        // If the source fails, the records before that go out first.
        step = await Promise.race([next.catch(() => undefined), pause]);
      }
      yield { firstLine, content };
      firstLine += content.length;
    }
  } finally {
    snapshots.return(undefined).catch(() => {});
  }
}
