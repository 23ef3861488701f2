// Faulty pzprv3 files.
import { pick, severalTimes } from "./chance.js";
import { otherName, otherSize } from "./names.js";
import { WORD_CHANGES, changedText } from "./text.js";

const HEADER = /^((?:v:.*\n)?pzprv3.*\n)(.*\n)(\d+)\n(\d+\n)?/;
const VERSIONS = ["", ".0", ".1", ".2", ".3"];
const TAILS = ['info:{"metadata":{"author":"a"},"history":{}}', "history:{\n}", "TrialData(1)\n", "http://pzv.jp/"];

/** The ways in which a file is passed on, which take the slower way through the parser. */
const DRESSINGS = [
  (file) => file.replaceAll("\n", "\r\n"),
  (file) => file.replaceAll("\n", "/"),
  (file) => file.replaceAll(" ", "\u3000"),
  (file) => `A title\n\`\`\`\n${file}\`\`\`\n`,
  (file) => `https://puzz.link/p?${file.replaceAll("\n", "/").replace(/[ #+,]/g, encodeURIComponent)}`,
];

function changedFile(random, file, { genre, files }) {
  const [header = "", version, name, rows, cols] = HEADER.exec(file) ?? [];
  const [body, donor] = [file.slice(header.length), pick(random, files)];
  const kind = header ? random(20) : 0;
  if (kind === 0) return changedText(random, file, donor);
  if (kind === 1) return file.replace(name, `${otherName(random, genre)}\n`);
  if (kind === 2) return file.replace(/pzprv3.*/, `pzprv3${pick(random, VERSIONS)}`);
  if (kind === 3)
    return `${version}${name}${otherSize(random, +rows, +(cols ?? rows)).join("\n")}\n${random(2) ? body : ""}`;
  if (kind === 4) return file + changedText(random, pick(random, TAILS), donor);
  return header + (kind < 10 ? changedText : pick(random, WORD_CHANGES))(random, body, donor);
}

export function faultyFile(random, samples) {
  const file = severalTimes(random, pick(random, samples.files), (text) => changedFile(random, text, samples));
  if (random(8)) return { puzzle: file };
  const dressed = pick(random, DRESSINGS)(file);
  return { puzzle: random(2) ? dressed : changedText(random, dressed) };
}
