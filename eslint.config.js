import js from "@eslint/js";
import globals from "globals";
import tseslint from "typescript-eslint";
import { genreFiles } from "./scripts/genre-files.js";

/** AssemblyScript allows decorators on functions, which TypeScript's parser does not. */
const assemblyScriptParser = {
  parseForESLint: (code, options) => tseslint.parser.parseForESLint(code.replace(/^@inline$/gm, "       "), options),
};

/** Imports run one way: each layer may use itself and only these. */
const LAYERS = {
  board: [],
  messages: [],
  engine: ["board"],
  facts: ["board", "engine"],
  measures: ["board", "engine", "facts"],
  rules: ["board", "engine", "facts", "measures"],
  formats: ["board", "engine", "text"],
  moves: ["board", "engine"],
  checker: ["board", "engine", "formats", "messages", "moves", "rules", "text"],
  layouts: ["board", "checker", "engine", "facts", "formats", "measures", "messages", "moves", "rules"],
  looks: ["board"],
  text: ["board", "engine", "looks"],
  svg: ["board", "checker", "looks"],
};

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const dependencies = { regex: "^[^.]", message: "The browser entries depend on nothing." };
const hostGlobals = { "no-restricted-globals": ["error", "process", "Buffer", "window", "document"] };

const genres = genreFiles();

/** Allows the vocabulary, the modules of a family that are neither a genre nor a text, and `others`. */
function genreImports(message, ...others) {
  const ofFamily = `\\./(?!(${genres.map(({ id }) => id).join("|")})\\.js$)[\\w-]+`;
  const allowed = ["../../vocabulary", ...others].map((path) => path.replaceAll(".", "\\."));
  return forbid({ regex: `^(?!(${[...allowed, ofFamily].join("|")})\\.js$)`, message });
}

export default tseslint.config(
  { ignores: ["build", "dist", "**/*.generated.{js,ts}"] },
  js.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["test/**/*.ts"],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: globals.node },
    // Tests are not type-checked, so nothing else would find a name that is not defined.
    rules: { "no-undef": "error" },
  },
  {
    files: [
      "examples/playground/*.js",
      "test/playground/*.ts",
      "test/support/playground.ts",
      "bench/sections/browser.js",
    ],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["src/**/*.ts", "examples/playground/src/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ["assembly/**/*.ts"],
    extends: [tseslint.configs.recommended],
    languageOptions: { parser: assemblyScriptParser },
    // Its integers have 64 bits.
    rules: { "no-loss-of-precision": "off", "@typescript-eslint/triple-slash-reference": "off" },
  },
  ...Object.entries(LAYERS).map(([layer, allowed]) => ({
    files: [`src/${layer}/*.ts`],
    rules: {
      ...forbid(dependencies, {
        regex: `^\\.\\./(?!(${allowed.join("|")})/)`,
        message: `${layer} may import only: ${allowed.join(", ") || "itself"}.`,
      }),
      ...hostGlobals,
    },
  })),
  { files: ["src/compat/*.ts"], rules: { ...forbid(dependencies), ...hostGlobals } },
  {
    files: ["src/genres/*/*.ts"],
    rules: { ...genreImports("A family's module uses only the vocabulary and others like it."), ...hostGlobals },
  },
  {
    files: ["src/genres/*/*.text.ts"],
    rules: genreImports("A text uses only the vocabulary and the shared failcodes.", "../../messages/failcodes"),
  },
  ...genres.map(({ id, path }) => ({
    files: [`src/${path}.ts`],
    rules: genreImports(
      "A genre uses only the vocabulary, its own text and its family's modules.",
      `./${id}.text`,
      "../split-off",
    ),
  })),
);
