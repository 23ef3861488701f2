import js from "@eslint/js";
import globals from "globals";
import tseslint from "typescript-eslint";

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
  rules: ["board", "engine", "facts"],
  formats: ["board", "engine"],
  checker: ["board", "engine", "formats", "messages", "rules"],
  svg: ["board", "checker"],
};

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const dependencies = { regex: "^[^.]", message: "The browser entries depend on nothing." };

export default tseslint.config(
  { ignores: ["build", "dist", "**/*.generated.ts"] },
  js.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["examples/playground/*.js", "test/playground.test.js", "bench/sections/browser.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["src/**/*.ts"],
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
      "no-restricted-globals": ["error", "process", "Buffer", "window", "document"],
    },
  })),
  {
    files: ["src/genres/*.ts"],
    ignores: ["src/genres/index.ts"],
    rules: forbid({ regex: "^(?!\\.\\./core\\.js$)", message: "A genre uses only what pencilcheck/core exports." }),
  },
);
