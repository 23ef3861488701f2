// Older texts that bear one genre's name, and mean another that has since been split off from it.
import type { Size } from "../board/board.js";
import type { FindFormat } from "./format.js";
import { unknownGenre } from "./unknown-genre.js";

/** A genre that once went by another's name, and how its texts tell. */
export interface SplitOff {
  readonly id: string;
  /** By a URL's flags and its data, which is not empty. */
  inUrl(flags: string, data: string, size: Size): boolean;
  /** By what follows the size in a file. */
  inFile(body: string, size: Size): boolean;
}

interface Named {
  readonly splitOff?: readonly SplitOff[];
}

function found<F>(named: F, meant: SplitOff | undefined, find: FindFormat<F>): F {
  const genre = meant ? find(meant.id) : named;
  if (genre === undefined) throw unknownGenre(meant!.id, find.names);
  return genre;
}

/** `rest` is what follows the genre's name. */
export function meantByUrl<F extends Named>(named: F, rest: string, find: FindFormat<F>): F {
  if (!named.splitOff) return named;
  const [, flags = "", cols, rows, data] = /^(?:([a-z]+)\/)?(\d+)\/(\d+)\/([^]+)/.exec(rest.replaceAll("\n", "")) ?? [];
  if (!data || !/[^/]/.test(data)) return named;
  const meant = named.splitOff.find((genre) => genre.inUrl(flags, data, { cols: +cols, rows: +rows }));
  return found(named, meant, find);
}

/** The board's text starts at `start`. */
export function meantByFile<F extends Named>(
  named: F,
  file: string,
  start: number,
  size: Size,
  find: FindFormat<F>,
): F {
  if (!named.splitOff) return named;
  const body = file.slice(start);
  const meant = named.splitOff.find((genre) => genre.inFile(body, size));
  return found(named, meant, find);
}
