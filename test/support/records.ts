export const puzzle = "https://puzz.link/p?nurikabe/3/2/2j2";
export const RIGHT = [".#.", ".#."];
export const WRONG = [".##", ".#."];

export const line = (record) => `${JSON.stringify(record)}\n`;

/** The JSON text of objects within objects. */
export const nested = (depth) => `${'{"a":'.repeat(depth)}0${"}".repeat(depth)}`;

export async function collect(results) {
  const all = [];
  for await (const result of results) all.push(result);
  return all;
}
