// Writes docs/genres.md and docs/genres/ from the genres' definitions. A test fails when they are stale.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { ROOT } from "../bench/boards.js";
import { range } from "../bench/random.js";
import { spellerOf } from "../build/js/text/glyphs.js";
import { genres, message } from "../dist/index.js";
import { sampleUrl } from "./build-samples.js";

const code = (text) => `\`${text}\``;

const otherIdsOf = ({ id, urlId = id, aliases = [] }) =>
  [...new Set([urlId, ...aliases])].filter((other) => other !== id).map(code);

const WHERE = { corners: " on corners", outside: " outside the grid", board: " for the whole board" };

/** Each symbol as a text board shows it; on an edge, a vertical one. */
function legendOf(plane) {
  const spell = spellerOf(plane);
  return range(plane.max + 1)
    .flatMap((value) => (spell(value).text ? `${value} ${code(spell(value).text)}` : []))
    .join(", ");
}

function describePlane(plane) {
  const { name, holds, on, look } = plane;
  const hasOwnSymbols = holds === "symbols" && look !== undefined;
  const kind = hasOwnSymbols ? legendOf(plane) : holds;
  const where = WHERE[on] ?? (on === "edges" && hasOwnSymbols ? " on edges" : "");
  return code(name) + where + (kind === name ? "" : ` (${kind})`);
}

function page(genre) {
  const { id, names, description, flags = [], planes, answer, codes } = genre;
  const otherIds = otherIdsOf(genre);
  const planesOf = (role) => planes.filter((plane) => plane.role === role).map(describePlane);
  return [
    `# ${names.en} (${names.ja})`,
    `Its id is ${code(id)}${otherIds.length > 0 ? `, also read as ${otherIds.join(", ")}` : ""}. [A sample](${sampleUrl(id)}) · [All genres](../genres.md)`,
    description.en,
    description.ja,
    [
      `- Clue planes: ${planesOf("clue").join(", ")}. Answer planes: ${planesOf("answer").join(", ") || "none"}.`,
      `- Answer parts: ${Object.keys(answer).map(code).join(", ")}. It takes ${genre.gestures ? "" : "no "}[moves](../moves.md).`,
      ...flags.map(({ letter, description: { en, ja } }) => `- Flag ${code(letter)}: ${en} ${ja}`),
    ].join("\n"),
    [
      "| Code | Message | メッセージ |",
      "| --- | --- | --- |",
      ...codes.map(
        (name) => `| ${code(name)} | ${message(name, { genre: id })} | ${message(name, { genre: id, lang: "ja" })} |`,
      ),
    ].join("\n"),
  ];
}

function index() {
  return [
    "# Genres",
    "`npm run docs` generates these pages from the definitions in `src/genres/`.",
    "A genre's page lists its codes in the order of checking. Those that begin with `x` are ours, for rules that pzprjs leaves to its editor. A bare [answer](answers.md) grid is read as the first answer part listed. A sample may have more than one solution.",
    [
      "| Id | Name | 名前 | Also read as |",
      "| --- | --- | --- | --- |",
      ...genres.map((genre) => {
        const { id, names } = genre;
        return `| [${id}](genres/${id}.md) | ${names.en} | ${names.ja} | ${otherIdsOf(genre).join(", ")} |`;
      }),
    ].join("\n"),
  ];
}

/** The text of each page, by its path. */
export function genreDocs() {
  const pages = [["docs/genres.md", index()], ...genres.map((genre) => [`docs/genres/${genre.id}.md`, page(genre)])];
  return Object.fromEntries(pages.map(([path, paragraphs]) => [path, `${paragraphs.join("\n\n")}\n`]));
}

if (resolve(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const pages = genreDocs();
  rmSync(join(ROOT, "docs/genres"), { recursive: true, force: true });
  mkdirSync(join(ROOT, "docs/genres"));
  for (const [path, text] of Object.entries(pages)) writeFileSync(join(ROOT, path), text);
}
