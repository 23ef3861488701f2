// Changes to a structure of arrays and objects. What is given stays as it is.
import { otherNumber, pick } from "./chance.js";
import { changedText, noise } from "./text.js";

const JSON_VALUES = [
  null,
  true,
  false,
  "",
  " ",
  "1",
  0,
  -1,
  0.5,
  1e21,
  [],
  [[]],
  [null],
  [[0, 0]],
  {},
  { length: 2 },
  { toString: 1 },
];
const OTHER_VALUES = [
  ...[undefined, NaN, Infinity, -0, 1n, Symbol("odd"), () => 0, new Array(2), new Map(), new Date(0)],
  ...[Object.create(null), new Float64Array(2), new DataView(new ArrayBuffer(2))],
];
const KEYS = ["__proto__", "constructor", "toString", "length", "0", "-1", "99999", ""];

/** A value of any type, or with `isJson` of one that JSON has. */
export const strangeValue = (random, isJson = false) => pick(random, isJson || random(2) ? JSON_VALUES : OTHER_VALUES);

function changedList(random, list, isJson) {
  const at = random(list.length);
  const kind = list.length === 0 ? 0 : random(16);
  if (kind === 0) return [...list, strangeValue(random, isJson)];
  if (kind === 1) return list.toSpliced(at, 1);
  if (kind === 2) return list.toSpliced(at, 0, list[at]);
  if (kind === 3) return pick(random, [list.slice(0, at), list.toReversed(), list.flat(), [...list, ...list]]);
  if (kind < 7) return list.with(at, pick(random, list));
  const item = changedValue(random, list[at], isJson);
  return kind === 7 ? list.map((old) => (old === list[at] ? item : old)) : list.with(at, item);
}

function changedObject(random, object, isJson) {
  const keys = Object.keys(object);
  const key = pick(random, keys);
  const kind = keys.length === 0 ? 0 : random(16);
  if (kind === 0) return { ...object, [pick(random, KEYS)]: object[key] ?? strangeValue(random, isJson) };
  if (kind === 1) return Object.fromEntries(Object.entries(object).filter(([name]) => name !== key));
  if (kind === 2) return { ...object, [key]: object[pick(random, keys)] };
  return { ...object, [key]: changedValue(random, object[key], isJson) };
}

/** One change, most often to a leaf. */
export function changedValue(random, value, isJson = false) {
  if (random(16) === 0) return random(4) ? strangeValue(random, isJson) : [value];
  if (typeof value === "number") return otherNumber(random, value);
  if (typeof value === "string") return changedText(random, value);
  if (Array.isArray(value)) return changedList(random, value, isJson);
  if (ArrayBuffer.isView(value) && "with" in value) return value.map((old) => (random(8) ? old : otherNumber(random)));
  if (value && typeof value === "object") return changedObject(random, value, isJson);
  return random(2) ? otherNumber(random) : noise(random);
}
