// Faulty links.
import { otherNumber, pick, severalTimes } from "./chance.js";
import { otherName, otherSize } from "./names.js";
import { CHARACTER_CHANGES, changedText } from "./text.js";

const HEADER = /^(.*?\?)([\w-]+)\/((?:[^/]*\/)*?)(\d+)\/(\d+)\//;
const CODES = [..."0123456789abcdefghijklmnopqrstuvwxyz0123456789abcdefAGZ._-+=%@*$/:"];

/** The ways in which a link is passed on, which take the slower way through the parser. */
const DRESSINGS = [
  (url) => `Try this (${url}). It's good`,
  (url) => `${url}&utm_source=a/1/2`,
  (url) => url.replace(/.{23}/g, "$&\n"),
  (url) => url.replace(/(?<=\?.*)[+=@.]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`),
  (url) => `https://example.org/go?to=${url.replace(/[:/?+%]/g, encodeURIComponent)}`,
];

/** A code of one character, or a number with the sign for its count of digits. */
function someCode(random) {
  if (random(4)) return pick(random, CODES);
  const [sign, digits] = pick(random, ["-2", "+3", "=3", "%3", "@3", "*4", "$5"]);
  return sign + Math.abs(otherNumber(random)).toString(16).padStart(+digits, "0").slice(-digits);
}

function changedData(random, data, donor) {
  const at = random(data.length + 1);
  const kind = random(12);
  if (kind < 5) return data.slice(0, at) + someCode(random) + data.slice(at + random(2));
  if (kind === 5) return data.replace(/\w/g, (old) => (random(3) ? old : someCode(random))) + data;
  if (kind === 6) return data.slice(0, at) + someCode(random).repeat(random(60)) + data.slice(at);
  return (kind === 7 ? changedText : pick(random, CHARACTER_CHANGES))(random, data, donor);
}

function changedUrl(random, url, { genre, urls }) {
  const [header = "", site, name, flags, cols, rows] = HEADER.exec(url) ?? [];
  const [data, donor] = [url.slice(header.length), pick(random, urls)];
  const kind = header ? random(16) : 0;
  if (kind === 0) return changedText(random, url, donor);
  if (kind === 1) return `${site}${otherName(random, genre)}/${flags}${cols}/${rows}/${data}`;
  if (kind === 2)
    return `${site}${name}/${pick(random, [..."abcd", ...(genre.urlOnlyFlags ?? ""), "v:"])}/${cols}/${rows}/${data}`;
  if (kind < 5) return `${site}${name}/${flags}${otherSize(random, +cols, +rows).join("/")}/${random(6) ? data : ""}`;
  return header + changedData(random, data, donor.replace(HEADER, ""));
}

export function faultyUrl(random, samples) {
  const url = severalTimes(random, pick(random, samples.urls), (text) => changedUrl(random, text, samples));
  if (random(8)) return { puzzle: url };
  const dressed = pick(random, DRESSINGS)(url);
  return { puzzle: random(2) ? dressed : changedText(random, dressed) };
}
