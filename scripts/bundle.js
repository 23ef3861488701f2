import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** A minified browser bundle of some source that imports the built package. */
export async function bundle(contents) {
  const resolveDir = fileURLToPath(new URL("..", import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    write: false,
  });
  return outputFiles[0].text;
}
