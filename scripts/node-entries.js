// A rollup plugin that lets Node's `import` use the CommonJS build, which starts in half the time.
// package.json offers these files under "module-sync", which only Node itself asks for: a bundler could not follow them.
import { basename } from "node:path";

const PRELUDE = 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);\n';

export function nodeEntries(entries) {
  return {
    name: "node-entries",
    generateBundle(_options, bundle) {
      const emit = (fileName, source) => this.emitFile({ type: "asset", fileName, source });
      for (const name of Object.keys(entries)) {
        const { exports } = bundle[`${name}.cjs`];
        emit(`${name}.mjs`, `${PRELUDE}export const { ${exports} } = require("./${basename(name)}.cjs");\n`);
      }
      emit("cli.js", `#!/usr/bin/env node\n${PRELUDE}require("./cli.cjs");\n`);
    },
  };
}
