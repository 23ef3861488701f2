import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./boards.js";
import { MACHINE, printTable, tableOf } from "./measure.js";

/** Prints a table that has rows for every genre or, with `--save`, makes it a page of the docs. */
export function reportByGenre(page, title, note, header, rows) {
  if (!process.argv.includes("--save")) return printTable(title, header, rows);
  const origin = `\`npm run bench -- --save\` generates this page; [Performance](performance.md) has the method. ${MACHINE}.`;
  writeFileSync(join(ROOT, `docs/${page}.md`), `${[`# ${title}`, origin, note, tableOf(header, rows)].join("\n\n")}\n`);
}
