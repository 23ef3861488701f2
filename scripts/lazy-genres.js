// A rollup plugin that gives the main entry its own copy of each genre, inside a function that runs at its first use.
// One file loads faster than hundreds, and a function that is not called is not even compiled.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { genreFiles } from "./genre-files.js";

const LAZY = "?lazy";

export function lazyGenres(compiled) {
  const genres = genreFiles().map((genre) => ({ ...genre, file: resolve(compiled, `${genre.path}.js`) }));
  const catalogueFile = resolve(compiled, "genres/catalogue.generated.js");

  async function catalogue() {
    const { catalogue: entries } = await import(pathToFileURL(catalogueFile));
    const imports = genres.map(({ file }, i) => `import genre${i} from ${JSON.stringify(file + LAZY)};`);
    const list = entries.map(([names], i) => `[${JSON.stringify([...new Set(names)])}, genre${i}]`);
    return `${imports.join("\n")}\nexport const catalogue = [${list.join(", ")}];`;
  }

  /** A module's imports, apart from that of its text, and its other statements, apart from its exports. */
  function split(context, file) {
    const code = readFileSync(file, "utf8");
    const { body } = context.parse(code);
    const textOf = (nodes) => nodes.map(({ start, end }) => code.slice(start, end)).join("\n");
    return {
      imports: textOf(
        body.filter(({ type, source }) => type === "ImportDeclaration" && !source.value.endsWith(".text.js")),
      ),
      statements: textOf(body.filter(({ type }) => !/^(Import|Export)/.test(type))),
    };
  }

  return {
    name: "lazy-genres",
    resolveId: (id) => (id.endsWith(LAZY) ? id : null),
    load(id) {
      if (id === catalogueFile) return catalogue();
      const genre = genres.find(({ file }) => id === file + LAZY);
      if (!genre) return null;
      const [text, rules] = [genre.file.replace(/js$/, "text.js"), genre.file].map((file) => split(this, file));
      // Each has a scope of its own, or a name in the rules could hide one that the text imports.
      return `${text.imports}\n${rules.imports}\nlet defined;
        const define$text = () => { ${text.statements}\nreturn text; };
        export default () => { if (defined) return defined;\nconst text = define$text();\n${rules.statements}\nreturn (defined = ${genre.name}); };`;
    },
  };
}
