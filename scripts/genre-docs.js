// Writes docs/genres.md from the genres' definitions. A test fails when that file is stale.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { genres, message } from "../dist/index.js";

const code = (text) => `\`${text}\``;

function section({ id, urlId, aliases = [], names, description, flags = [], planes, answer, codes }) {
  const otherIds = [...(urlId ? [urlId] : []), ...aliases];
  const planesOf = (role) =>
    planes
      .filter((plane) => plane.role === role)
      .map(({ name, holds }) => code(name) + (holds === name ? "" : ` (${holds})`));
  return [
    `## ${id}`,
    `**${names.en}** (${names.ja})${otherIds.length > 0 ? `, also read as ${otherIds.map(code).join(", ")}` : ""}`,
    description.en,
    description.ja,
    [
      `- Clue planes: ${planesOf("clue").join(", ")}. Answer planes: ${planesOf("answer").join(", ")}.`,
      `- Answer parts: ${Object.keys(answer).map(code).join(", ")}.`,
      ...flags.map(({ letter, description: { en, ja } }) => `- Flag ${code(letter)}: ${en} ${ja}`),
    ].join("\n"),
    [
      "| Code | Message | メッセージ |",
      "| --- | --- | --- |",
      ...codes.map(
        (name) => `| ${code(name)} | ${message(name, { genre: id })} | ${message(name, { genre: id, lang: "ja" })} |`,
      ),
    ].join("\n"),
  ].join("\n\n");
}

export function genreDocs() {
  const introduction = [
    "# Genres",
    "`npm run docs` generates this page from the definitions in `src/genres/`.",
    "Codes are listed in the order of checking. Those that begin with `x` are ours, for rules that pzprjs leaves to its editor. A bare [answer](answers.md) grid is read as the first answer part listed.",
    genres.map(({ id }) => `[${id}](#${id})`).join(" · "),
  ];
  return `${[...introduction, ...genres.map(section)].join("\n\n")}\n`;
}

if (resolve(process.argv[1]) === fileURLToPath(import.meta.url)) {
  writeFileSync(new URL("../docs/genres.md", import.meta.url), genreDocs());
}
