// Rollup plugins that make the main entry put off each genre until its first use.
import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { genreFiles } from "./genre-files.js";
import { packedTexts } from "./packed-texts.js";

const LAZY = "?lazy";
const TEXTS = "\0texts";

/** `pencilcheck/core` exports from this one, so it is loaded in any case. */
export const SHARED_FAMILY_MODULE = "numbered-areas";

const isFamilyModule = (path) => path.startsWith("./") && !path.includes(SHARED_FAMILY_MODULE);
const quoted = JSON.stringify;

const genresIn = (compiled) =>
  genreFiles().map((genre, index) => ({ ...genre, index, file: resolve(compiled, `${genre.path}.js`) }));
const catalogueIn = (compiled) => resolve(compiled, "genres/catalogue.generated.js");

async function namesIn(compiled) {
  const { catalogue } = await import(pathToFileURL(catalogueIn(compiled)));
  return catalogue.map(([names]) => quoted([...new Set(names)]));
}

const familyCode = new Map();

function importersOf(file) {
  const folder = dirname(file);
  if (!familyCode.has(folder)) {
    const modules = readdirSync(folder).filter((name) => name.endsWith(".js"));
    familyCode.set(folder, modules.map((name) => readFileSync(resolve(folder, name), "utf8")).join());
  }
  return familyCode.get(folder).split(`./${basename(file)}`).length - 1;
}

/** For `pencilcheck/lazy`. Every bundler follows an `import` whose path is spelt out. */
export function importedGenres(compiled) {
  const listingFile = resolve(compiled, "genres/listing.generated.js");
  return {
    name: "imported-genres",
    async load(id) {
      if (id !== listingFile) return null;
      const { listing } = await import(pathToFileURL(listingFile));
      const list = genresIn(compiled).map(
        ({ file, name }, i) =>
          `[${listing[i].slice(0, -1).map((field) => quoted(field))}, () => import(${quoted(file)}).then((module) => module.${name})]`,
      );
      return `export const listing = [${list}];`;
    },
  };
}

/** CommonJS loads a file in the midst of a check, so it need not even read the others. */
export function requiredGenres(compiled) {
  return {
    name: "required-genres",
    async load(id) {
      // With its own copy of the shared failcodes, a genre loads no others.
      if (id.endsWith(".text.js")) return `export const text = ${quoted((await import(pathToFileURL(id))).text)};`;
      if (id !== catalogueIn(compiled)) return null;
      const names = await namesIn(compiled);
      const list = genresIn(compiled).map(
        ({ id, name }, i) => `[${names[i]}, () => require("./genres/${id}.cjs").${name}]`,
      );
      return `export const catalogue = [${list}];`;
    },
  };
}

/** An ES module cannot, so it gets its own copy of each genre and family module, inside functions that are not compiled until they are called. */
export function deferredGenres(compiled) {
  // Kin that stand side by side gzip better.
  const genres = genresIn(compiled).toSorted((a, b) => (a.path < b.path ? -1 : 1));
  let names;

  function parsed(context, file) {
    const code = readFileSync(file, "utf8");
    const { body } = context.parse(code);
    return { code, body, exported: body.find(({ type }) => type === "ExportNamedDeclaration").specifiers };
  }

  /** The module as a function that first calls those of its family. It returns a list, as names cannot be minified. */
  function deferred(context, file) {
    const { code, body, exported } = parsed(context, file);
    const [imports, statements] = [[], []];
    const position = genres.findIndex((genre) => genre.file === file);
    body.forEach(({ type, source, specifiers, start, end }, i) => {
      if (type === "ExportNamedDeclaration") return;
      if (type !== "ImportDeclaration") return statements.push(code.slice(start, end));
      if (source.value.endsWith(".text.js")) return;
      if (!isFamilyModule(source.value)) return imports.push(code.slice(start, end));
      const other = resolve(dirname(file), source.value);
      const names = parsed(context, other).exported.map((one) => one.exported.name);
      const taken = specifiers.map(({ imported, local }) => `${names.indexOf(imported.name)}: ${local.name}`);
      imports.push(`import load$${i} from ${quoted(other + LAZY)};`);
      statements.push(`const { ${taken} } = load$${i}();`);
    });
    const [head, inside, locals] = [imports.join("\n"), statements.join("\n"), exported.map(({ local }) => local.name)];
    if (position >= 0)
      return `${head}\nexport default [${names[genres[position].index]}, (text) => { ${inside}\nreturn ${locals}; }];`;
    // With one importer, it is called once anyway.
    if (importersOf(file) === 1) return `${head}\nexport default () => { ${inside}\nreturn [${locals}]; };`;
    return `${head}\nlet exports$;\nexport default () => { if (exports$) return exports$;\n${inside}\nreturn (exports$ = [${locals}]); };`;
  }

  async function catalogue() {
    names = await namesIn(compiled);
    return `import { textAt } from "${TEXTS}";
      ${genres.map(({ file }, i) => `import genre${i} from ${quoted(file + LAZY)};`).join("\n")}
      export const catalogue = /* @__PURE__ */ (() => [${genres.map((_, i) => `genre${i}`)}]
        .map(([names, define], i) => { let genre; return [names, () => (genre ??= define(textAt(i)))]; })
        .sort(([[a]], [[b]]) => (a < b ? -1 : 1)))();`;
  }

  return {
    name: "deferred-genres",
    resolveId: (id) => (id.endsWith(LAZY) || id === TEXTS ? id : null),
    load(id) {
      if (id === catalogueIn(compiled)) return catalogue();
      if (id === TEXTS) return packedTexts(genres);
      return id.endsWith(LAZY) ? deferred(this, id.slice(0, -LAZY.length)) : null;
    },
  };
}
