// A reply that has more than a verdict.
import { PuzzleFormatError } from "../board/errors.js";
import { dropPlaces } from "../checker/verdict.js";
import {
  check,
  conflicts,
  message,
  parse,
  toFile,
  toText,
  type Board,
  type CheckOptions,
  type Failure,
  type Verdict,
} from "../index.js";

export interface ReplyOptions {
  /** Give each record's `conflicts` in place of a verdict. */
  conflicts?: boolean;
  /** Give them beside the verdict. */
  withConflicts?: boolean;
  /** Add the sentence for the verdict, and one to each failure and conflict. */
  message?: boolean;
  lang?: "en" | "ja";
  /** Add the board as `toText` prints it. */
  text?: boolean;
  /** Add the board as a file, which can be the `puzzle` of the next record. */
  pzprv3?: boolean;
}

type Worded = Failure & { message?: string };

/** What any reply may have, besides its verdict or its conflicts. */
interface Additions {
  id?: unknown;
  message?: string;
  text?: string;
  /** Why there is no `text`. */
  textError?: string;
  pzprv3?: string;
  /** Why there is no `pzprv3`. */
  pzprv3Error?: string;
}

export type Reply = Additions &
  ((Verdict & { failures: Worded[] }) | (Verdict & { conflicts: Worded[] }) | { conflicts: Worded[] });

export const wantsMore = (options: ReplyOptions): boolean =>
  Boolean(options.conflicts || options.withConflicts || options.message || options.text || options.pzprv3);

function conflictsOf(puzzle: string | Board, options: CheckOptions): Failure[] {
  const found = conflicts(puzzle, options);
  if (options.locate === false) found.forEach(dropPlaces);
  return found;
}

function addMessages(reply: Reply, genre: string, lang: ReplyOptions["lang"]): void {
  if ("failcode" in reply) reply.message = message(reply.failcode, { genre, lang });
  const failures: Worded[] = [
    ...("failures" in reply ? reply.failures : []),
    ...("conflicts" in reply ? reply.conflicts : []),
  ];
  for (const failure of failures) failure.message = message(failure.code, { genre, lang });
}

/** A board that cannot be written keeps its verdict. */
function addWritten(reply: Reply, field: "text" | "pzprv3", write: () => string): void {
  try {
    reply[field] = write();
  } catch (error) {
    if (!(error instanceof PuzzleFormatError)) throw error;
    reply[`${field}Error`] = error.message;
  }
}

export function fullReply(puzzle: string | Board, given: CheckOptions, options: ReplyOptions): Reply {
  const reply: Reply = options.conflicts ? { conflicts: conflictsOf(puzzle, given) } : check(puzzle, given);
  if (options.withConflicts && !options.conflicts) Object.assign(reply, { conflicts: conflictsOf(puzzle, given) });
  let parsed: Board | undefined;
  const board = (): Board => (parsed ??= parse(puzzle, { ...given, isUnfinished: options.conflicts }));
  if (options.message) addMessages(reply, "genre" in reply ? reply.genre : board().genre, options.lang);
  if (options.text) addWritten(reply, "text", () => toText(board()));
  if (options.pzprv3) addWritten(reply, "pzprv3", () => toFile(board()));
  return reply;
}
