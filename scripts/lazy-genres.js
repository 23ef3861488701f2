// A rollup plugin that gives the main entry its own copy of each genre and of its family's modules, inside functions that run at first use.
// One file loads faster than hundreds, and a function that is not called is not even compiled.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { genreFiles } from "./genre-files.js";

const LAZY = "?lazy";

/** `pencilcheck/core` exports from this one, so it is loaded in any case. */
export const SHARED_FAMILY_MODULE = "numbered-areas";

const isFamilyModule = (path) => path.startsWith("./") && !path.includes(SHARED_FAMILY_MODULE);

export function lazyGenres(compiled) {
  const genres = genreFiles().map((genre) => ({ ...genre, file: resolve(compiled, `${genre.path}.js`) }));
  const catalogueFile = resolve(compiled, "genres/catalogue.generated.js");
  const listingFile = resolve(compiled, "genres/listing.generated.js");

  /** Every bundler follows an `import` whose path is spelt out. */
  async function listing() {
    const { listing: entries } = await import(pathToFileURL(listingFile));
    const list = genres.map(
      ({ file, name }, i) =>
        `${JSON.stringify(entries[i].slice(0, -1)).slice(0, -1)}, () => import(${JSON.stringify(file)}).then((module) => module.${name})]`,
    );
    return `export const listing = [${list.join(", ")}];`;
  }

  async function catalogue() {
    const { catalogue: entries } = await import(pathToFileURL(catalogueFile));
    const imports = genres.map(({ file }, i) => `import genre${i} from ${JSON.stringify(file + LAZY)};`);
    const list = entries.map(([names], i) => `[${JSON.stringify([...new Set(names)])}, () => genre${i}()[0]]`);
    return `${imports.join("\n")}\nexport const catalogue = [${list.join(", ")}];`;
  }

  function parsed(context, file) {
    const code = readFileSync(file, "utf8");
    const { body } = context.parse(code);
    return { code, body, exported: body.find(({ type }) => type === "ExportNamedDeclaration").specifiers };
  }

  /** The module as a function that first calls those of its text and its family. It returns a list, as names cannot be minified. */
  function deferred(context, file) {
    const { code, body, exported } = parsed(context, file);
    const [imports, statements] = [[], []];
    body.forEach(({ type, source, specifiers, start, end }, i) => {
      if (type === "ExportNamedDeclaration") return;
      if (type !== "ImportDeclaration") return statements.push(code.slice(start, end));
      if (!isFamilyModule(source.value)) return imports.push(code.slice(start, end));
      const other = resolve(dirname(file), source.value);
      const names = parsed(context, other).exported.map((one) => one.exported.name);
      const taken = specifiers.map(({ imported, local }) => `${names.indexOf(imported.name)}: ${local.name}`);
      imports.push(`import load$${i} from ${JSON.stringify(other + LAZY)};`);
      statements.push(`const { ${taken} } = load$${i}();`);
    });
    return `${imports.join("\n")}\nlet exports$;
      export default () => { if (exports$) return exports$;\n${statements.join("\n")}
      return (exports$ = [${exported.map(({ local }) => local.name)}]); };`;
  }

  return {
    name: "lazy-genres",
    resolveId: (id) => (id.endsWith(LAZY) ? id : null),
    load(id) {
      if (id === catalogueFile) return catalogue();
      if (id === listingFile) return listing();
      return id.endsWith(LAZY) ? deferred(this, id.slice(0, -LAZY.length)) : null;
    },
  };
}
