// Faulty boards in our JSON.
import { range } from "../../../bench/random.js";
import { otherNumber, pick, severalTimes } from "./chance.js";
import { otherName, otherSize } from "./names.js";
import { changedText } from "./text.js";
import { changedValue } from "./values.js";

const EXTRAS = {
  flags: ["a"],
  variant: "own",
  metadata: { author: "a" },
  candidates: { 0: [1, -1, 2, -1] },
  bank: ["2:1011", "1", "AB"],
  bankTicks: [0],
  segments: [[0, 1, 0]],
  drawings: ["2:3210"],
};

/** Any value in a plane's range passes the parser, also where no file or link could put it. */
function withValuesInRange(random, json, { name, min, max }) {
  if (!Array.isArray(json.planes?.[name])) return json;
  const values = [...json.planes[name]];
  const value = () =>
    Math.max(min, Math.min(max, random(3) ? min + random(Math.min(max - min + 1, 20)) : otherNumber(random)));
  if (random(8) === 0) values.fill(value());
  else if (values.length > 0) range(1 + random(4)).forEach(() => (values[random(values.length)] = value()));
  return { ...json, planes: { ...json.planes, [name]: values } };
}

function changedJson(random, json, genre) {
  const kind = random(16);
  if (kind === 0) return { ...json, genre: otherName(random, genre) };
  if (kind === 1) {
    const [cols, rows] = otherSize(random, +json.cols, +json.rows);
    return { ...json, cols, rows };
  }
  if (kind < 5) {
    const fields = Object.keys(EXTRAS);
    const field = pick(random, [...fields, ...fields.flatMap((name) => (name in json ? [name, name, name] : []))]);
    const value = json[field] ?? EXTRAS[field];
    return { ...json, [field]: random(4) ? changedValue(random, value, true) : value };
  }
  if (kind === 5) return { ...changedValue(random, json, true) };
  if (kind < 8) return { ...json, planes: changedValue(random, json.planes, true) };
  return withValuesInRange(random, json, pick(random, genre.planes));
}

export function faultyJson(random, { genre, jsons }) {
  const text = JSON.stringify(severalTimes(random, pick(random, jsons), (json) => changedJson(random, json, genre)));
  return { puzzle: random(8) ? text : changedText(random, text) };
}
