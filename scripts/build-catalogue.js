// Lists the genres for the main entry and the lazy one. The bundler replaces each list with one that puts off loading them.
import { writeFileSync } from "node:fs";
import { genreFiles } from "./genre-files.js";

const genres = genreFiles();
const lines = [
  'import type { CatalogueEntry } from "../checker/checker.js";',
  'import { namesOf } from "../checker/genre.js";',
  ...genres.map(({ name, path }) => `import { ${name} } from "../${path}.js";`),
  "/** @internal */",
  `export const all = [${genres.map(({ name }) => name).join(", ")}];`,
  "/** @internal */",
  "export const catalogue = all.map((genre): CatalogueEntry => [namesOf(genre), () => genre]);",
];
writeFileSync(new URL("../src/genres/catalogue.generated.ts", import.meta.url), `${lines.join("\n")}\n`);

const listing = `import { namesOf, type Genre } from "../checker/genre.js";
import { all } from "./catalogue.generated.js";
type Entry = readonly [id: string, aliases: string[], en: string, ja: string, load: () => Promise<Genre>];
const aliasesOf = (genre: Genre): string[] => [...new Set(namesOf(genre))].slice(1);
/** @internal */
export const listing = all.map((genre): Entry => [genre.id, aliasesOf(genre), genre.names.en, genre.names.ja, () => Promise.resolve(genre)]);
`;
writeFileSync(new URL("../src/genres/listing.generated.ts", import.meta.url), listing);
