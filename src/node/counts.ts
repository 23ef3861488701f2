import type { BatchResult } from "./records.js";

/** By genre, or "" where there is none; then by failcode, "complete" or "error". */
export type Counts = Map<string, Map<string, number>>;

export function addCount(counts: Counts, genre: string, outcome: string, count: number): void {
  let byOutcome = counts.get(genre);
  if (!byOutcome) counts.set(genre, (byOutcome = new Map<string, number>()));
  byOutcome.set(outcome, (byOutcome.get(outcome) ?? 0) + count);
}

export const COMPLETE = "complete";
export const NO_CONFLICT = "no conflict";
export const ERROR = "error";

export function countResult(counts: Counts, result: BatchResult): void {
  if ("genre" in result) addCount(counts, result.genre, result.failcode ?? COMPLETE, 1);
  else addCount(counts, "", "error" in result ? ERROR : (result.conflicts[0]?.code ?? NO_CONFLICT), 1);
}
