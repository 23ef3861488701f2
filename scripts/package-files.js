// A rollup plugin that adds what the package holds besides its bundles: types, the aliases of genres and the wasm.
import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { camelCase, genreFiles } from "./genre-files.js";

const unionOf = (names) => [...new Set(names)].map((name) => JSON.stringify(name)).join(" | ") || "never";
const aliasesOf = ({ id, urlId = id, aliases = [] }) => [...new Set([id, urlId, ...aliases])].slice(1);

function genreNames(genres) {
  const entries = genres.map((genre) => {
    const { id, planes, answer = {}, codes } = genre;
    const lists = {
      names: [id, ...aliasesOf(genre)],
      planes: planes.map(({ name }) => name),
      parts: Object.keys(answer),
      codes,
    };
    return `  "${id}": { ${Object.entries(lists)
      .map(([list, names]) => `${list}: ${unionOf(names)}`)
      .join("; ")} };\n`;
  });
  return `export interface GenreNames {\n${entries.join("")}}\n`;
}

export function packageFiles(compiled) {
  return {
    name: "package-files",
    async generateBundle() {
      const { all: genres } = await import(pathToFileURL(resolve(compiled, "genres/catalogue.generated.js")));
      const emit = (fileName, source) => this.emitFile({ type: "asset", fileName, source });
      // Each module format needs declarations of its own.
      const declare = (path, source) => {
        emit(`types/${path}.d.ts`, source);
        emit(`types/${path}.d.cts`, source.replaceAll('.js"', '.cjs"'));
      };

      const ownFiles = new Set(genreFiles().flatMap(({ path }) => [path, `${path}.text`]));
      for (const file of readdirSync(compiled, { recursive: true }).filter((name) => name.endsWith(".d.ts"))) {
        const path = file.replaceAll("\\", "/").slice(0, -".d.ts".length);
        if (path === "board/genre-names") declare(path, genreNames(genres));
        else if (!ownFiles.has(path) && !path.startsWith("cli/"))
          declare(path, readFileSync(resolve(compiled, file), "utf8"));
      }
      for (const genre of genres) {
        const [id, name] = [genre.id, camelCase(genre.id)];
        declare(`genres/${id}`, `export declare const ${name}: import("../checker/genre.js").Genre;\n`);
        for (const alias of aliasesOf(genre)) {
          const source = `export { ${name}, ${name} as ${camelCase(alias)} } from "./${id}.js";\n`;
          declare(`genres/${alias}`, source);
          emit(`genres/${alias}.js`, source);
          emit(`genres/${alias}.mjs`, source.replace('.js"', '.mjs"'));
          emit(
            `genres/${alias}.cjs`,
            `exports.${camelCase(alias)} = exports.${name} = require("./${id}.cjs").${name};\n`,
          );
        }
      }
      emit("pencilcheck.wasm", readFileSync("build/release.wasm"));
    },
  };
}
