// Sorts a rule's marks into its offences, for `explain`.
import { PuzzleFormatError } from "../board/errors.js";
import { MOST_EXPLAINED } from "../board/limits.js";
import type { Column } from "./column.js";
import { listen, type Listener } from "./memory.js";

/** Places of a board by their indices: ascending, without repeats. */
export interface Marked {
  /** `row * cols + col`. */
  cells: number[];
  edges: number[];
  /** `row * (cols + 1) + col`. Present only if there are any. */
  corners?: number[];
  /** As in the board's planes outside the grid. Present only if there are any. */
  outside?: number[];
}

/** By the kinds of place in ops.ts. */
export const MARKED = ["cells", "edges", "corners", "outside"] as const;

/** One breach of a rule. */
export interface Offence extends Marked {
  /** Where something is counted: the limit that was broken. */
  expected?: number;
  /** The count. On an unfinished board, the nearest to `expected` that it can still come to. */
  actual?: number;
}

/** What was expected and found in a row of offenders. */
export type Counts = (row: number) => Pick<Offence, "expected" | "actual"> | undefined;

const ascending = (indices: number[]): number[] =>
  indices.sort((a, b) => a - b).filter((index, i) => index !== indices[i - 1]);

function compareLists(a: number[] = [], b: number[] = []): number {
  const differing = a.findIndex((index, i) => index !== b[i]);
  return differing < 0 || differing >= b.length ? a.length - b.length : a[differing] - b[differing];
}

const inBoardOrder = (a: Offence, b: Offence): number =>
  MARKED.reduce((order, kind) => order || compareLists(a[kind], b[kind]), 0) || (a.expected ?? 0) - (b.expected ?? 0);

export class Explanation implements Listener {
  private offences: Offence[] = [];
  private byRow: (Offence | undefined)[] = [];
  private counts: Counts | undefined;
  private owners: Column | undefined;
  private size = 0;

  /** Starts on new rows, each of which is an offence once it is marked. */
  begin(counts?: Counts): void {
    this.byRow = [];
    this.counts = counts;
    this.follow(undefined);
  }

  /** The next marks come for rows that belong to `owners`. */
  follow(owners: Column | undefined): void {
    this.owners = owners;
    listen(this);
  }

  offence(markedRow: number, kind: number, place: number): void {
    const row = this.owners ? this.owners.read(markedRow) : markedRow;
    let offence = this.byRow[row];
    if (!offence) {
      this.offences.push((offence = this.byRow[row] = { cells: [], edges: [], ...this.counts?.(row) }));
      this.size += 15;
    }
    (offence[MARKED[kind]] ??= []).push(place);
    if (++this.size > MOST_EXPLAINED)
      throw new PuzzleFormatError("too-large", "the board has too many offences to explain one by one");
  }

  /** Hands over the offences of one rule. A failure with no place has one, with none. */
  take(): Offence[] {
    const { offences } = this;
    this.offences = [];
    for (const offence of offences)
      for (const kind of MARKED) if (offence[kind]) offence[kind] = ascending(offence[kind]);
    if (offences.length === 0) return [{ cells: [], edges: [] }];
    return offences.sort(inBoardOrder).filter((offence, i) => i === 0 || inBoardOrder(offences[i - 1], offence) !== 0);
  }
}
