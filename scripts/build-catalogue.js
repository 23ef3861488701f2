// Lists the genres for the main entry. The bundler replaces this list with one that defines each at its first use.
import { writeFileSync } from "node:fs";
import { genreFiles } from "./genre-files.js";

const genres = genreFiles();
const lines = [
  'import type { CatalogueEntry } from "../checker/checker.js";',
  'import { namesOf } from "../checker/genre.js";',
  ...genres.map(({ name, path }) => `import { ${name} } from "../${path}.js";`),
  `const all = [${genres.map(({ name }) => name).join(", ")}];`,
  "/** @internal */",
  "export const catalogue = all.map((genre): CatalogueEntry => [namesOf(genre), () => genre]);",
];
writeFileSync(new URL("../src/genres/catalogue.generated.ts", import.meta.url), `${lines.join("\n")}\n`);
