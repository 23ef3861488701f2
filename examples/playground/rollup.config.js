// Compiles the page, which loads the library from a folder beside it. Run it from the repository's root.
import typescript from "@rollup/plugin-typescript";

const FOLDER = "examples/playground";

export default {
  input: `${FOLDER}/src/main.ts`,
  external: (id) => id.startsWith("pencilcheck/") || id.endsWith(".generated.js"),
  plugins: [typescript({ tsconfig: `${FOLDER}/tsconfig.json`, noEmitOnError: true })],
  output: {
    file: `${FOLDER}/main.generated.js`,
    paths: (id) => (id.startsWith("pencilcheck/") ? `./${id}.js` : "./samples.generated.js"),
  },
};
