// A result as a line of JSON that is safe on a terminal.
import { printable } from "../board/errors.js";
import type { Failure, Verdict } from "../index.js";
import type { BatchResult } from "./records.js";

const safe = (json: string): string => (/[^ -~]/.test(json) ? printable(json) : json);

function listOf(indices: readonly number[]): string {
  let list = "";
  for (let i = 0; i < indices.length; i++) list += i > 0 ? `,${indices[i]}` : indices[i];
  return list;
}

function failureJson(failure: Failure): string {
  if (Object.keys(failure).length > 3) return safe(JSON.stringify(failure));
  return `{"code":"${failure.code}","cells":[${listOf(failure.cells)}],"edges":[${listOf(failure.edges)}]}`;
}

/** Twice as fast as JSON.stringify. The ids of built-in genres and their codes need no escapes. */
function verdictFields({ genre, complete, failcode, failures }: Verdict): string {
  let list = "";
  for (const failure of failures) list += list ? `,${failureJson(failure)}` : failureJson(failure);
  return `"genre":"${genre}","complete":${complete},"failcode":${failcode && `"${failcode}"`},"failures":[${list}]}`;
}

/** `idText` is the id's JSON, where the id itself may not be exact. */
export function lineOf(result: BatchResult, idText?: string): string {
  const { id } = result;
  const isBareVerdict = "genre" in result && Object.keys(result).length === (id === undefined ? 4 : 5);
  const fields = isBareVerdict ? verdictFields(result) : safe(JSON.stringify({ ...result, id: undefined }).slice(1));
  if (id === undefined) return `{${fields}\n`;
  return `{"id":${typeof id === "number" ? (idText ?? id) : safe(idText ?? JSON.stringify(id))},${fields}\n`;
}
