import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const checkedWasm = fileURLToPath(new URL("build/wasm.checked.js", import.meta.url));
const shared = { testTimeout: 180_000, hookTimeout: 180_000, server: { deps: { external: [/\/(dist|build\/js)\//] } } };

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: "release", include: ["test/**/*.test.js"] } },
      // The same properties again, on kernels that assert, start from junk memory and guard each block's end.
      {
        resolve: { alias: { "./wasm.generated.js": checkedWasm } },
        test: { ...shared, name: "checked", include: ["test/properties/*.test.js"], env: { WASM_BUILD: "checked" } },
      },
    ],
  },
});
