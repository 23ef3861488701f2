// Cuts a source into chunks as it arrives, without waiting for more.
import { setImmediate } from "node:timers/promises";
import type { Chunk } from "./chunks.js";

const LINE_FEED = 10;
const CHUNK_BYTES = 1 << 18;
const CHUNK_RECORDS = 256;

function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) count++;
  return count;
}

/** A line longer than `maxLineBytes` is skipped as it comes, never held. */
export async function* splitLines(
  source: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
  maxLineBytes: number,
): AsyncGenerator<Chunk> {
  let firstLine = 1;
  let begun: Buffer[] = [];
  let begunBytes = 0;
  const overlong = (): Chunk => ({ firstLine: firstLine++, content: [], overlong: maxLineBytes });
  for await (const received of source) {
    const whole =
      typeof received === "string"
        ? Buffer.from(received)
        : Buffer.from(received.buffer, received.byteOffset, received.length);
    for (let start = 0; start < whole.length; start += CHUNK_BYTES) {
      let piece = whole.subarray(start, start + CHUNK_BYTES);
      const firstEnd = piece.indexOf(LINE_FEED);
      if (firstEnd >= 0) {
        if (begunBytes + firstEnd > maxLineBytes) {
          yield overlong();
          begun = [];
          piece = piece.subarray(firstEnd + 1);
        }
        const end = piece.lastIndexOf(LINE_FEED) + 1;
        const content = Buffer.concat([...begun, piece.subarray(0, end)]);
        const chunk = { firstLine, content };
        firstLine += countLines(content);
        [begun, begunBytes, piece] = [[], 0, piece.subarray(end)];
        yield chunk;
      }
      begunBytes += piece.length;
      if (begunBytes > maxLineBytes) begun = [];
      else begun.push(Buffer.from(piece));
    }
  }
  if (begunBytes > 0) yield begunBytes > maxLineBytes ? overlong() : { firstLine, content: Buffer.concat(begun) };
}

/** Groups the records that are there at once. A record never waits for a later one. */
export async function* groupRecords(source: AsyncIterable<unknown> | Iterable<unknown>): AsyncGenerator<Chunk> {
  const records = (async function* () {
    yield* source;
  })();
  let firstLine = 1;
  let next = records.next();
  try {
    for (let step: IteratorResult<unknown> | undefined = await next; !step.done; step = await next) {
      const content: unknown[] = [];
      const pause = setImmediate(undefined);
      while (step && !step.done && content.length < CHUNK_RECORDS) {
        content.push(step.value);
        next = records.next();
        // If the source fails, the records before that go out first.
        step = await Promise.race([next.catch(() => undefined), pause]);
      }
      yield { firstLine, content };
      firstLine += content.length;
    }
  } finally {
    records.return(undefined).catch(() => {});
  }
}
